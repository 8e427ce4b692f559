#include "software/simulator/driver.h"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <exception>
#include <filesystem>
#include <new>
#include <utility>

#include "models/arch/errors.h"

namespace lacuna {
namespace {

volatile std::sig_atomic_t interrupted = 0;

// SystemC keeps only the text of what a process throws. But it reports that text from within its
// catch clause, where a report handler still sees the exception.
class ProcessException {
 public:
  ProcessException() { outer_handler = sc_core::sc_report_handler::set_handler(keep); }
  ~ProcessException() {
    sc_core::sc_report_handler::set_handler(outer_handler);
    thrown = nullptr;
  }

  void rethrow_unless_fault() const {
    try {
      if (thrown) {
        std::rethrow_exception(thrown);
      }
    } catch (const InputError&) {
      throw;
    } catch (const std::filesystem::filesystem_error&) {
      throw;
    } catch (const std::bad_alloc&) {
      throw;
    } catch (...) {
      return;
    }
  }

 private:
  static void keep(const sc_core::sc_report& report, const sc_core::sc_actions& actions) {
    thrown = std::current_exception();
    outer_handler(report, actions);
  }

  static inline sc_core::sc_report_handler_proc outer_handler = nullptr;
  static inline std::exception_ptr thrown;
};

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupted = 1; };
  action.sa_flags = SA_RESTART | SA_RESETHAND;  // A second one ends the process at once.
  for (const int signal : {SIGINT, SIGTERM}) {
    sigaction(signal, &action, nullptr);
  }
}

Driver::Driver(const sc_core::sc_module_name& name, Context& context,
               const sc_core::sc_event& finished)
    : sc_module(name), context_(context) {
  SC_METHOD(pause);
  sensitive << finished << context.faulted();
  dont_initialize();
}

void Driver::pause() {
  if (!context_.fault() && carries_on && carries_on()) {
    return;
  }
  paused_ = true;
  sc_core::sc_pause();
}

Driver::Ending Driver::run(std::optional<Cycle> max_cycles,
                           const std::function<void()>& between_slices) {
  constexpr Cycle kSliceCycles = 1 << 15;
  Clock& clock = context_.clock();
  const ProcessException exception;
  while (true) {
    slice_end_ = std::min({slice_end_, clock.now() + kSliceCycles, max_cycles.value_or(kNever)});
    try {
      run_slice();
    } catch (const sc_core::sc_report& report) {
      exception.rethrow_unless_fault();
      return {Status::kFault, report.get_msg()};
    }
    slice_end_ = kNever;
    between_slices();
    if (auto result = ending(max_cycles)) {
      return *std::move(result);
    }
  }
}

void Driver::end_slice_by(Cycle cycle) {
  if (cycle < slice_end_) {
    slice_end_ = cycle;
    let_run_ahead();
    if (sc_core::sc_get_status() == sc_core::SC_RUNNING) {
      sc_core::sc_pause();
    }
  }
}

// A slice ends just after an edge, so that work which takes exactly `max_cycles` finishes.
sc_core::sc_time Driver::slice_end_time() const {
  return context_.clock().duration(slice_end_) + sc_core::sc_get_time_resolution();
}

void Driver::let_run_ahead() {
  if (!context_.wiring().has_processes()) {
    context_.timekeeper().run_ahead_until(slice_end_time().value());
  }
}

// Time stays at the last event only if no other follows, which dates a deadlock.
void Driver::run_slice() {
  let_run_ahead();
  while (!paused_ && sc_core::sc_time_stamp() < slice_end_time()) {
    const bool begun = sc_core::sc_start_of_simulation_invoked();
    if (begun && !sc_core::sc_pending_activity()) {
      return;
    }
    const sc_core::sc_time left = slice_end_time() - sc_core::sc_time_stamp();
    const bool asleep = begun && sc_core::sc_time_to_pending_activity() > left;
    sc_core::sc_start(left, asleep ? sc_core::SC_RUN_TO_TIME : sc_core::SC_EXIT_ON_STARVATION);
  }
}

std::optional<Driver::Ending> Driver::ending(std::optional<Cycle> max_cycles) {
  const Cycle now = context_.clock().now();
  if (context_.fault()) {
    return Ending{Status::kFault, fmt::format("fault in cycle {}: {}", now, *context_.fault())};
  }
  if (paused_) {
    return Ending{};
  }
  if (!sc_core::sc_pending_activity() || is_stuck()) {
    return Ending{Status::kDeadlock,
                  fmt::format("deadlock in cycle {}:\n{}", now, context_.describe_waits())};
  }
  if (max_cycles && now >= *max_cycles) {
    return Ending{Status::kCycleLimit, fmt::format("stopped by --max-cycles in cycle {}", now)};
  }
  if (interrupted != 0) {
    return Ending{Status::kInterrupted, fmt::format("interrupted in cycle {}", now)};
  }
  return std::nullopt;
}

// Under the test modes units never sleep, so a deadlock shows only as counters that stand still.
bool Driver::is_stuck() {
  constexpr Cycle kPatienceCycles = 1 << 22;
  const Cycle now = context_.clock().now();
  const TestModes& modes = context_.modes();
  if (now - work_seen_in_ < kPatienceCycles || !(modes.never_sleep || modes.random_stalls)) {
    return false;
  }
  std::uint64_t work = 0;
  for (const ComponentStatistics& component : context_.statistics()) {
    for (const CounterValue& counter : component.counters) {
      work +=
          counter.unit == "bytes" && !counter.readings.empty() ? counter.readings.front().value : 0;
    }
  }
  work_seen_in_ = now;
  return std::exchange(work_done_, work) == work;
}

}  // namespace lacuna
