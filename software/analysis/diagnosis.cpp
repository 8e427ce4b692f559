#include "software/analysis/diagnosis.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "software/base/table.h"

namespace lacuna {
namespace {

// Where two resources are level, relief of either still counts for a little.
constexpr double kLeastRelief = 0.1;

// So that a layer that is wholly hidden has a bottleneck too.
constexpr double kWeightOffThePath = 1e-6;

Bound bound_of(const Usage& usage, const RunRecord& run, const Machine& machine) {
  const auto least = static_cast<Cycle>(
      std::ceil(static_cast<double>(usage.least.bytes()) / dram_bytes_per_cycle(machine)));
  Bound bound = least > 0 ? Bound{least, "dram"} : Bound{};
  for (const UnitRecord& unit : run.units) {
    if (const Cycle busy = usage.counts.of(unit.name, "busy"); busy > bound.cycles) {
      bound = {busy, unit.name};
    }
  }
  return bound;
}

double beyond(std::uint64_t moved, std::uint64_t least) {
  return static_cast<double>(std::max(moved, least) - least);
}

// A row that is looked up twice is fetched twice, however much room there is.
double excess_reads(const Usage& usage) {
  return usage.counts["dma.gather_dram_requests"] > 0
             ? 0
             : beyond(usage.counts["dram.read_bytes"], usage.unspilled.read_bytes);
}

double excess_writes(const Usage& usage) {
  return beyond(usage.counts["dram.write_bytes"], usage.unspilled.write_bytes);
}

// By layer, the share of its DRAM bytes that moved for lack of room: results that are no outputs,
// and what is read again if there are such results or its operands are large. One layer may move
// bytes on behalf of another, so together they spill no more than the run does.
std::vector<double> spilled_shares(const RunRecord& run, const Machine& machine) {
  const bool results_spill = excess_writes(run.usage) > 0;
  std::vector<double> shares;
  double claimed = 0;
  for (const LayerRecord& layer : run.layers) {
    const bool large = 4 * layer.operand_bytes > machine.scratchpad.layout().bytes;
    const double bytes = (results_spill ? excess_writes(layer.usage) : 0) +
                         (results_spill || large ? excess_reads(layer.usage) : 0);
    shares.push_back(ratio(bytes, dram_bytes(layer.usage)));
    claimed += bytes;
  }
  const double real =
      std::min(ratio(beyond(dram_bytes(run.usage), run.usage.unspilled.bytes()), claimed), 1.0);
  for (double& share : shares) {
    share *= real;
  }
  return shares;
}

double total_cycles(const Causes& causes) {
  return std::accumulate(causes.begin(), causes.end(), 0.0,
                         [](double sum, const Cause& cause) { return sum + cause.cycles; });
}

// Shares a layer's part of the critical path out among the units and their limits.
class LayerDiagnosis {
 public:
  LayerDiagnosis(const RunRecord& run, const Machine& machine, const LayerRecord& layer,
                 double spilled_share)
      : run_(run), machine_(machine), layer_(layer), critical_cycles_(run.units.size() + 1) {
    for (std::size_t unit = 0; unit < run.units.size(); ++unit) {
      for (const Engine engine : run.units[unit].description->engines) {
        const Effort effort{.machine = machine,
                            .counts = layer.usage.counts,
                            .unit = run.units[unit].name,
                            .engine = engine,
                            .time = layer.usage.engines[index_of(engine)],
                            .op = layer.op,
                            .dtype = layer.dtype,
                            .output_features = layer.output_features,
                            .spilled_share = spilled_share};
        engines_[index_of(engine)] = {.unit = unit,
                                      .critical = effort.time.critical,
                                      .causes = effort.time.active > 0
                                                    ? run.units[unit].description->causes(effort)
                                                    : Causes()};
      }
    }
    credit_feeders();
    for (const Share& share : engines_) {
      critical_cycles_[share.unit] += share.critical;
      weigh(share);
    }
    critical_cycles_.back() = layer.usage.sequencer_cycles;
    if (const auto late = static_cast<double>(layer.usage.sequencer_cycles);
        machine.sequencer.fetch && late > 0) {
      bottlenecks_.push_back({.limit = {"fetch", "the fetch of instructions"},
                              .remedy = {"sequencer.fetch_lines"},
                              .critical_cycles = late,
                              .saving_cycles = late / 2});
    }
  }

  const std::vector<Cycle>& critical_cycles() const { return critical_cycles_; }
  const std::vector<Bottleneck>& bottlenecks() const { return bottlenecks_; }

 private:
  struct Share {
    std::size_t unit = 0;
    Cycle critical = 0;
    Causes causes;
  };

  // Of an engine and its feeder, the slower sets the pace of both.
  void credit_feeders() {
    for (Share& fed : engines_) {
      if (const auto& feeder = run_.units[fed.unit].description->feeder) {
        if (Share& feeding = engines_[index_of(feeder->engine)];
            total_cycles(feeding.causes) > total_cycles(fed.causes)) {
          feeding.critical += std::exchange(fed.critical, 0);
        }
      }
    }
  }

  // What the layer would still take, however fast `unit` were. DRAM is the DMA's.
  double others_cycles(std::size_t unit) const {
    const Tally& counts = layer_.usage.counts;
    double most = 0;
    if (run_.units[unit].description->kind != "dma") {
      most = static_cast<double>(counts["dram.read_bursts"] + counts["dram.write_bursts"]) *
             static_cast<double>(machine_.dram.burst_bytes) / dram_bytes_per_cycle(machine_);
    }
    for (std::size_t other = 0; other < run_.units.size(); ++other) {
      if (other != unit) {
        most = std::max<double>(most, counts.of(run_.units[other].name, "busy"));
      }
    }
    return most;
  }

  // Critical cycles beyond an engine's causes are the latency of its pipeline, and have no remedy.
  void weigh(const Share& share) {
    const double total = total_cycles(share.causes);
    if (total == 0) {
      return;
    }
    const double exposure = std::min(static_cast<double>(share.critical) / total, 1.0);
    const double room = static_cast<double>(layer_.usage.cycles) - others_cycles(share.unit);
    for (const Cause& cause : share.causes) {
      if (cause.cycles > 0) {
        const double relief = cause.cycles * cause.relieved * std::max(exposure, kWeightOffThePath);
        bottlenecks_.push_back({.limit = cause.limit,
                                .remedy = cause.remedy,
                                .critical_cycles = cause.cycles * exposure,
                                .saving_cycles = std::clamp(room, kLeastRelief * relief, relief)});
      }
    }
  }

  const RunRecord& run_;
  const Machine& machine_;
  const LayerRecord& layer_;
  std::array<Share, kEngines> engines_;
  std::vector<Cycle> critical_cycles_;
  std::vector<Bottleneck> bottlenecks_;
};

// Adds up the savings of each limit, and gives it the remedy that earns the most of them.
class Ranking {
 public:
  void add(const std::vector<Bottleneck>& bottlenecks) {
    for (const Bottleneck& part : bottlenecks) {
      add(sums_[part.limit.key][part.remedy.key], part);
    }
  }

  std::vector<Bottleneck> worst_first() const {
    std::vector<Bottleneck> limits;
    for (const auto& [limit, remedies] : sums_) {
      Bottleneck whole;
      Bottleneck best;
      for (const auto& [key, sum] : remedies) {
        add(whole, sum);
        best = sum.saving_cycles >= best.saving_cycles ? sum : best;
      }
      whole.remedy = best.remedy;
      limits.push_back(whole);
    }
    std::ranges::stable_sort(limits, std::greater<>(), &Bottleneck::saving_cycles);
    return limits;
  }

 private:
  static void add(Bottleneck& sum, const Bottleneck& part) {
    sum = {part.limit, part.remedy, sum.critical_cycles + part.critical_cycles,
           sum.saving_cycles + part.saving_cycles};
  }

  std::map<std::string_view, std::map<std::string_view, Bottleneck>> sums_;
};

Verdict verdict_of(const Bound& bound, Cycle cycles, std::vector<Cycle> critical_cycles,
                   const std::vector<Bottleneck>& limits) {
  return {.bound = bound,
          .gap_cycles = std::max(cycles, bound.cycles) - bound.cycles,
          .critical_cycles = std::move(critical_cycles),
          .bottleneck = limits.empty() ? Bottleneck{} : limits.front()};
}

}  // namespace

Diagnosis diagnose(const RunRecord& run, const Machine& machine) {
  Diagnosis diagnosis;
  if (run.units.empty()) {
    return diagnosis;
  }
  for (const UnitRecord& unit : run.units) {
    diagnosis.holders.emplace_back(unit.name);
  }
  diagnosis.holders.emplace_back("sequencer");

  const std::vector<double> spilled = spilled_shares(run, machine);
  std::vector<Cycle> critical_cycles(diagnosis.holders.size());
  Ranking whole;
  for (std::size_t index = 0; index < run.layers.size(); ++index) {
    const LayerRecord& layer = run.layers[index];
    const LayerDiagnosis found(run, machine, layer, spilled[index]);
    Ranking own;
    own.add(found.bottlenecks());
    whole.add(found.bottlenecks());
    std::ranges::transform(critical_cycles, found.critical_cycles(), critical_cycles.begin(),
                           std::plus<>());
    diagnosis.layers.push_back(verdict_of(bound_of(layer.usage, run, machine), layer.usage.cycles,
                                          found.critical_cycles(), own.worst_first()));
  }
  diagnosis.limits = whole.worst_first();
  diagnosis.whole =
      verdict_of(bound_of(run.usage, run, machine), run.cycles, critical_cycles, diagnosis.limits);
  return diagnosis;
}

}  // namespace lacuna
