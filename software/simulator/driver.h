#pragma once

#include <functional>
#include <optional>
#include <string>
#include <systemc>

#include "models/kernel/context.h"
#include "software/runtime/run_record.h"

namespace lacuna {

// From now on SIGINT and SIGTERM end a simulation in good order instead of killing the process.
void catch_interrupts();

// Advances the simulation until the work is finished or cannot go on.
class Driver final : public sc_core::sc_module {
 public:
  struct Ending {
    Status status = Status::kOk;
    std::string message;
  };

  Driver(const sc_core::sc_module_name& name, Context& context, const sc_core::sc_event& finished);

  // `between_slices` is called every so many cycles, outside the kernel, and once at the end. All
  // units have then had their step of the present cycle. What a process throws ends the run as a
  // fault, unless the input or this computer is to blame: that is thrown on as it is.
  Ending run(std::optional<Cycle> max_cycles, const std::function<void()>& between_slices);

  // Ends the present slice, or between slices the next one, after `cycle` at the latest. A process
  // may call it too. It schedules nothing, so it cannot hide a deadlock.
  void end_slice_by(Cycle cycle);

  // Called when `finished` is notified. It says whether it has started more work.
  std::function<bool()> carries_on;

 private:
  using SC_CURRENT_USER_MODULE = Driver;

  void pause();
  sc_core::sc_time slice_end_time() const;
  void let_run_ahead();
  void run_slice();
  std::optional<Ending> ending(std::optional<Cycle> max_cycles);
  bool is_stuck();

  Context& context_;
  bool paused_ = false;
  Cycle slice_end_ = kNever;
  std::uint64_t work_done_ = 0;
  Cycle work_seen_in_ = 0;
};

}  // namespace lacuna
