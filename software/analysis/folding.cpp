#include "software/analysis/folding.h"

#include <fmt/core.h>

#include <map>

#include "software/graph/generation.h"

namespace lacuna {
namespace {

void absorb(LayerRecord& sum, const LayerRecord& layer) {
  sum.dense_macs += layer.dense_macs;
  sum.end_cycle = std::max(sum.end_cycle, layer.end_cycle);
  Usage& usage = sum.usage;
  usage.cycles += layer.usage.cycles;
  usage.sequencer_cycles += layer.usage.sequencer_cycles;
  usage.counts += layer.usage.counts;
  usage.least += layer.usage.least;
  usage.unspilled += layer.usage.unspilled;
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    usage.engines[engine].active += layer.usage.engines[engine].active;
    usage.engines[engine].critical += layer.usage.engines[engine].critical;
    usage.engines[engine].cold_starts += layer.usage.engines[engine].cold_starts;
  }
}

std::string_view phase_name(const Generation& generation, const Generation::Place& place) {
  return generation.is_prefill(place.pass) ? "prefill" : "decode";
}

// "blocks 0-31", or of a kind that takes turns with others, "9 blocks from 3".
std::string blocks_name(const Generation::BlockKind& kind) {
  const std::vector<std::size_t>& blocks = kind.simulated;
  if (blocks.size() == 1) {
    return fmt::format("block {}", blocks[0]);
  }
  return blocks.back() - blocks[0] + 1 == blocks.size()
             ? fmt::format("blocks {}-{}", blocks[0], blocks.back())
             : fmt::format("{} blocks from {}", blocks.size(), blocks[0]);
}

// Gives the folded run its layers and groups. Returns the folded layer of each of the run's.
std::vector<std::size_t> fold_layers(const RunRecord& run, FoldedRun& folded) {
  const Generation& generation = *run.generation;
  std::map<std::string, std::size_t> groups;
  std::map<std::string, std::size_t> layers;
  std::vector<std::size_t> homes;
  std::optional<std::size_t> pass_in_blocks;
  for (std::size_t index = 0; index < run.layers.size(); ++index) {
    const Generation::Place& place = generation.places[index];
    pass_in_blocks = place.block ? place.pass : pass_in_blocks;
    const std::string part = place.block ? blocks_name(generation.kinds[place.kind])
                             : pass_in_blocks == place.pass ? "output"
                                                            : "input";
    const std::string group = fmt::format("{}, {}", phase_name(generation, place), part);
    const bool names_part = generation.kinds.size() > 1 && place.block;
    const std::string name = fmt::format(
        "{}: {}", names_part ? group : std::string(phase_name(generation, place)), place.step);
    const auto [home, is_new] = layers.try_emplace(name, layers.size());
    homes.push_back(home->second);
    if (!is_new) {
      absorb(folded.run.layers[home->second], run.layers[index]);
      continue;
    }
    folded.run.layers.push_back(run.layers[index]);
    folded.run.layers.back().name = name;
    if (groups.try_emplace(group, groups.size()).second) {
      folded.groups.push_back({{.name = group}});
    }
    folded.groups[groups[group]].layers.push_back(home->second);
  }
  return homes;
}

// A folded layer shows the mapping of its first member.
compiler::Mapping fold_mapping(const compiler::Mapping& mapping,
                               const std::vector<std::size_t>& homes, const RunRecord& folded) {
  compiler::Mapping result{mapping.scratchpad_bytes};
  for (std::size_t index = 0; index < mapping.layers.size(); ++index) {
    const compiler::LayerMapping& own = mapping.layers[index];
    if (homes[index] < result.layers.size()) {
      result.layers[homes[index]].spilled_bytes += own.spilled_bytes;
      continue;
    }
    result.layers.push_back(own);
    result.layers.back().name = folded.layers[homes[index]].name;
    result.layers.back().runs_in = homes[own.runs_in];
  }
  return result;
}

// A group's verdict is that of a run of its layers alone.
void sum_up(FoldedRun::Group& group, const RunRecord& run, const Machine& machine) {
  RunRecord alone{.units = run.units};
  for (const std::size_t layer : group.layers) {
    alone.layers.push_back(run.layers[layer]);
  }
  group.sum.usage = alone.layers[0].usage;
  group.sum.dense_macs = alone.layers[0].dense_macs;
  for (const LayerRecord& layer : std::span(alone.layers).subspan(1)) {
    absorb(group.sum, layer);
  }
  alone.usage = group.sum.usage;
  alone.cycles = alone.usage.cycles;
  group.verdict = diagnose(alone, machine).whole;
}

}  // namespace

FoldedRun fold_blocks(const RunRecord& run, const Diagnosis& diagnosis, const Machine& machine) {
  FoldedRun folded{run, diagnosis};
  folded.run.generation = nullptr;
  folded.run.layers.clear();
  const std::vector<std::size_t> homes = fold_layers(run, folded);
  folded.run.mapping = fold_mapping(run.mapping, homes, folded.run);
  for (Stretch& stretch : folded.run.critical_path) {
    stretch.layer = homes[stretch.layer];
  }
  folded.diagnosis.layers = diagnose(folded.run, machine).layers;
  for (FoldedRun::Group& group : folded.groups) {
    sum_up(group, folded.run, machine);
  }
  return folded;
}

}  // namespace lacuna
