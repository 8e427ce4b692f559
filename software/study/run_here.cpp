#include <spdlog/spdlog.h>
#include <unistd.h>

#include <list>

#include "software/base/terminal.h"
#include "software/runtime/run_record.h"
#include "software/study/runners.h"

namespace lacuna::study {
namespace {

// Ctrl-C and Slurm signal the children too, and may reach them first.
bool ended_with_the_sweep(const Process::Exit& exit, Interrupts& interrupts) {
  constexpr double kSignalLagSeconds = 1;
  return (exit.signal == SIGINT || exit.signal == SIGTERM ||
          exit.code == exit_code(Status::kInterrupted)) &&
         interrupts.requested(kSignalLagSeconds);
}

}  // namespace

void SweepProgress::ended(const PointTask& task, const Outcome& outcome) {
  ++ended_;
  failed_ += outcome.status == "ok" ? 0 : 1;
  if (isatty(STDERR_FILENO) == 0) {
    spdlog::info("[{}/{}] {}: {}", ended_, total_, printable(task.label), outcome.status);
  }
}

void SweepProgress::show() {
  const double share = static_cast<double>(ended_) / static_cast<double>(total_);
  bar_.show(share, fmt::format("{}/{}{}", ended_, total_,
                               failed_ > 0 ? fmt::format(", {} failed", failed_) : ""));
}

void run_here(std::span<const PointTask> tasks, const Launch& launch, std::size_t jobs,
              Interrupts& interrupts) {
  struct Running {
    Running(const PointTask& to_run, const Launch& in)
        : task(to_run), process(in.command(task), "/dev/null", in.log(task)) {}

    const PointTask& task;
    Process process;
  };

  SweepProgress progress(tasks.size());
  std::list<Running> running;
  while (!tasks.empty() || !running.empty()) {
    for (; !tasks.empty() && running.size() < jobs && !interrupts.requested();
         tasks = tasks.subspan(1)) {
      running.emplace_back(tasks.front(), launch);
    }
    interrupts.sleep(1);
    running.remove_if([&](Running& child) {
      const auto exit = child.process.poll();
      if (exit && !ended_with_the_sweep(*exit, interrupts)) {
        launch.conclude(child.task, *exit);
        progress.ended(child.task, launch.outcome(child.task));
      }
      return exit.has_value();
    });
    if (interrupts.requested()) {
      return;
    }
    progress.show();
  }
}

}  // namespace lacuna::study
