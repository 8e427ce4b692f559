#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "models/arch/machine.h"
#include "models/arch/statistics.h"
#include "software/compiler/mapping.h"
#include "software/graph/workload.h"
#include "software/runtime/distance.h"
#include "software/runtime/history.h"
#include "software/runtime/traffic_record.h"
#include "software/runtime/usage.h"

namespace lacuna {

constexpr int kResultsVersion = 1;  // Of every file that a run or a sweep writes.

enum class Status : std::uint8_t {
  kOk,
  kMismatch,
  kDeadlock,
  kFault,
  kCycleLimit,
  kInterrupted,
  kDryRun
};

constexpr std::string_view name_of(Status status) {
  constexpr std::array<std::string_view, 7> kNames{
      "ok", "mismatch", "deadlock", "fault", "cycle_limit", "interrupted", "dry_run"};
  return kNames[static_cast<std::size_t>(status)];
}

constexpr int kBadInput = 2;  // The exit code after an InputError.

constexpr int exit_code(Status status) {
  constexpr std::array kCodes{0, 1, 3, 3, 3, 130, 0};
  return kCodes[static_cast<std::size_t>(status)];
}

struct LayerRecord {
  std::string name;
  std::string op;
  std::uint64_t dense_macs = 0;
  std::vector<Shape> input_shapes;
  Shape output_shape;
  DType dtype = DType::kFp32;
  std::uint64_t operand_bytes = 0;  // Of its inputs and its result.
  std::size_t output_features = 0;  // What lies across the lanes of the array or of the pools.
  bool timed = true;                // Otherwise the host computes it.

  std::optional<Cycle> start_cycle;  // In which its first instruction was issued.
  std::optional<Cycle> end_cycle;    // In which its last token arrived.
  Usage usage;
  std::array<std::uint64_t, 3> dram_bytes_by_content{};  // Only of a language model.
};

// Wall-clock time. It is all that differs between two runs of the same inputs.
struct HostSeconds {
  double total = 0;
  double load = 0;  // Reading, seeding and pruning the tensors that the compiler asked for.
  double compile = 0;
  double simulate = 0;
  double check = 0;
};

// How one unit's RTL did beside the model.
struct RtlRecord {
  std::string unit;
  Cycle cycles_compared = 0;
  std::size_t mismatches = 0;  // Signals that differ in the last of those cycles.
};

// Cycles of the critical path that are one layer's.
struct Stretch {
  LayerTag layer = 0;
  Cycle begin = 0;
  Cycle end = 0;
};

// All that was measured in one run.
struct RunRecord {
  std::string workload;
  std::vector<std::pair<std::string, std::string>> parameters;  // The workload's.
  std::uint64_t seed = 0;
  std::vector<std::string> notes;  // Sentences that a reader of the figures has to know.
  Status status = Status::kOk;
  std::string message;  // Why the status is not "ok".
  Cycle cycles = 0;
  double seconds = 0;                // Simulated.
  std::optional<bool> check_passed;  // Empty if nothing was checked, or the run was cut short.
  bool timing_only = false;
  std::vector<std::string> assumed_counters;  // Those that such a run cannot know: "fit.split".
  HostSeconds host;
  std::vector<ComponentStatistics> components;
  std::vector<LayerRecord> layers;
  std::vector<UnitRecord> units;  // Empty if the accelerator did not run.
  Usage usage;
  std::vector<Stretch> critical_path;
  compiler::Mapping mapping;  // Without layers, if nothing was compiled.
  History history;
  std::vector<std::pair<std::string, std::string>> outputs;  // A tensor's name, and its file.
  std::vector<RtlRecord> rtl;
  std::optional<TrafficRecord> traffic;      // Of `lacuna traffic`.
  std::vector<std::string> earlier_outputs;  // Files of the run before, which a dry run leaves.
  std::shared_ptr<const Generation> generation;
  std::vector<Distance> distances;
  std::optional<std::string> reason_to_differ;  // With one, a distance fails no run.
};

// The layers as the workload gives them, before any has run.
std::vector<LayerRecord> describe_layers(const Workload& workload);

// Those with the most cycles, in the workload's order.
std::vector<const LayerRecord*> longest_layers(const RunRecord& run, std::size_t most);

bool is_memory(const ComponentStatistics& component);

// Read and written, over the whole run.
double gb_per_second(const RunRecord& run, const ComponentStatistics& memory);

// A std::logic_error if there is no such component or counter.
std::uint64_t counter_value(const RunRecord& run, std::string_view component,
                            std::string_view counter);
std::uint64_t counter_value(const ComponentStatistics& component, std::string_view counter);
std::span<const Reading> readings_of(const ComponentStatistics& component,
                                     std::string_view counter);

inline std::uint64_t dram_bytes(const Usage& usage) {
  return usage.counts["dram.read_bytes"] + usage.counts["dram.write_bytes"];
}

inline std::uint64_t multipliers(const Machine& machine) {
  return machine.mac.outputs * machine.mac.inputs;
}

// At its peak, in a cycle of the core's clock. It is infinite for an ideal memory.
double dram_bytes_per_cycle(const Machine& machine);

}  // namespace lacuna
