#pragma once

#include <optional>

#include "software/frontends/trace.h"
#include "software/runtime/critical_path.h"
#include "software/runtime/timeline.h"
#include "software/runtime/traffic_floors.h"
#include "software/simulator/driver.h"
#include "software/simulator/platform.h"
#include "software/simulator/simulation_options.h"

namespace lacuna {

// Gathers what the reports need while a simulation runs: each layer's usage, the history, and the
// recordings. Counters are read only between the driver's slices, when every unit has had its step.
class Observers {
 public:
  struct Subject {
    const Workload& workload;
    const Machine& machine;
    const compiler::Executable& executable;
    const SimulationOptions& options;
  };

  Observers(const Subject& subject, Platform& platform, Driver& driver, RunRecord& record);

  void issued(Engine engine, const Instruction& instruction, Cycle now);
  void retired(Engine engine, const Instruction& instruction, Cycle now);

  void end_stage() { critical_path_.close(context_.clock().now(), record_); }
  void between_slices();
  void close();

 private:
  // It reads each component once, so it is good for one cycle.
  StatisticsReader reader() const;
  void note_routes(const Instruction& instruction);
  void read_books();

  Platform& platform_;
  Context& context_;
  Driver& driver_;
  RunRecord& record_;
  CriticalPath critical_path_;
  TrafficFloors floors_;
  std::optional<Timeline> timeline_;
  std::optional<TraceWriter> dram_trace_;
};

}  // namespace lacuna
