#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "software/base/progress.h"
#include "software/study/sweep_folder.h"

namespace lacuna::study {

// A bar on a terminal, and otherwise a line for each point.
class SweepProgress {
 public:
  explicit SweepProgress(std::size_t total) : total_(total) {}

  void ended(const PointTask& task, const Outcome& outcome);
  void show();

 private:
  ProgressBar bar_;
  std::size_t total_;
  std::size_t ended_ = 0;
  std::size_t failed_ = 0;
};

struct SlurmOptions {
  std::vector<std::string> sbatch;  // Passed on.
  std::optional<std::size_t> jobs;
  std::optional<std::size_t> array_size;
};

// Both return when every task has ended, or after an interrupt, with nothing left running.
void run_here(std::span<const PointTask> tasks, const Launch& launch, std::size_t jobs,
              Interrupts& interrupts);
void run_on_slurm(std::span<const PointTask> tasks, const Launch& launch,
                  const SlurmOptions& options, Interrupts& interrupts);

// What each element of a job array does. Returns the exit code.
int run_slurm_task(const std::filesystem::path& task_file);

// Does nothing for a launch that submitted none.
void cancel_slurm_jobs(const Launch& launch);

}  // namespace lacuna::study
