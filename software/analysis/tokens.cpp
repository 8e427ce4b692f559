#include "software/analysis/tokens.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "software/analysis/energy.h"
#include "software/analysis/html/page.h"
#include "software/base/table.h"

namespace lacuna {
namespace {

struct Spending {
  void add(const Spending& other, double times = 1) {
    cycles += times * other.cycles;
    for (std::size_t content = 0; content < kContentNames.size(); ++content) {
      bytes.parts[content] += times * other.bytes.parts[content];
      energy_pj.parts[content] += times * other.energy_pj.parts[content];
    }
  }

  double cycles = 0;
  ByContent bytes;
  ByContent energy_pj;
};

// The energy of DRAM's accesses follows their bytes. All other energy goes to what the layer works
// on.
Spending spending_of(const LayerRecord& layer, Content content, const EnergyMeter& meter) {
  Spending spent{.cycles = static_cast<double>(layer.usage.cycles)};
  std::ranges::copy(layer.dram_bytes_by_content, spent.bytes.parts.begin());
  const Energy energy = meter(layer.usage);
  double dram_pj = 0;
  for (std::size_t part = 0; part < energy.parts.size(); ++part) {
    const bool follows_bytes = energy.parts[part] == "dram" || energy.parts[part] == "dram_rows";
    dram_pj += follows_bytes ? energy.parts_pj[part] : 0;
  }
  for (std::size_t part = 0; part < kContentNames.size(); ++part) {
    spent.energy_pj.parts[part] = dram_pj * ratio(spent.bytes.parts[part], spent.bytes.total());
  }
  spent.energy_pj.parts[static_cast<std::size_t>(content)] +=
      energy.total_pj() - spent.energy_pj.total();
  return spent;
}

// Energy that no layer caused is spread over them by their cycles.
std::vector<Spending> spending_by_layer(const RunRecord& run, const Machine& machine) {
  const EnergyMeter meter(machine);
  const std::vector<Generation::Place>& places = run.generation->places;
  std::vector<Spending> layers;
  double rest_pj = meter(run.usage).total_pj();
  for (std::size_t layer = 0; layer < places.size(); ++layer) {
    layers.push_back(spending_of(run.layers[layer], places[layer].content, meter));
    rest_pj -= layers.back().energy_pj.total();
  }
  for (std::size_t layer = 0; layer < places.size(); ++layer) {
    layers[layer].energy_pj.parts[static_cast<std::size_t>(places[layer].content)] +=
        rest_pj * ratio(layers[layer].cycles, run.cycles);
  }
  return layers;
}

// A pass ends when its token is chosen, and the last one with the run.
std::vector<Spending> spending_by_pass(const RunRecord& run, const std::vector<Spending>& layers) {
  const Generation& generation = *run.generation;
  std::vector<Spending> passes(generation.passes());
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    passes[generation.places[layer].pass].add(layers[layer]);
  }
  Cycle begin = 0;
  for (std::size_t pass = 0; pass < passes.size(); ++pass) {
    const Cycle end = pass + 1 < passes.size()
                          ? run.layers[generation.token_layers[pass]].end_cycle.value_or(begin)
                          : run.cycles;
    passes[pass].cycles = static_cast<double>(end) - static_cast<double>(std::exchange(begin, end));
  }
  return passes;
}

// How many blocks that were left out this one stands for. The first of a kind starts on an empty
// chip, so it stands for others only if it is alone.
double blocks_stood_for(const Generation::BlockKind& kind, std::size_t block) {
  const auto simulated = static_cast<double>(kind.simulated.size());
  const double left_out = static_cast<double>(kind.count) - simulated;
  if (kind.simulated.size() == 1) {
    return left_out;
  }
  return block == kind.simulated.front() ? 0 : left_out / (simulated - 1);
}

// A block takes the time from the end of the one before to its own. The first takes the mean of the
// time since its pass began, which errs high because nothing hides its start, and of its cycles of
// the critical path, which err low because the head's loads run beside it. Loads that ran ahead may
// hide from all of these, so no block takes less than its loads did.
void add_blocks_left_out(const RunRecord& run, const std::vector<Spending>& layers,
                         std::vector<Spending>& passes) {
  const std::vector<Generation::Place>& places = run.generation->places;
  const auto end_of = [&](std::size_t layer) {
    return static_cast<double>(run.layers[layer].end_cycle.value_or(0));
  };
  for (std::size_t first = 1, end = 1; first < places.size(); first = end) {
    const Generation::Place& place = places[first];
    Spending block;
    double loading = 0;
    for (; end < places.size() && places[end].block == place.block; ++end) {
      block.add(layers[end]);
      loading += static_cast<double>(run.layers[end].usage.engines[index_of(Engine::kLoad)].active);
    }
    if (place.block) {
      const double pass_begin =
          place.pass > 0 ? end_of(run.generation->token_layers[place.pass - 1]) : 0;
      const double cycles = places[first - 1].block
                                ? end_of(end - 1) - end_of(first - 1)
                                : (end_of(end - 1) - pass_begin + block.cycles) / 2;
      block.cycles = std::max(cycles, loading);
      passes[place.pass].add(block,
                             blocks_stood_for(run.generation->kinds[place.kind], *place.block));
    }
  }
}

Phase phase_of(std::string_view name, std::span<const Spending> passes, std::size_t tokens_each,
               double cycle_seconds) {
  Spending each;
  Phase phase{.name = name, .tokens = static_cast<double>(passes.size() * tokens_each)};
  for (const Spending& pass : passes) {
    each.add(pass, 1 / phase.tokens);
    phase.cycles += pass.cycles;
  }
  phase.seconds = phase.cycles * cycle_seconds;
  phase.bytes_per_token = each.bytes;
  phase.energy_pj_per_token = each.energy_pj;
  return phase;
}

TokenFigures token_figures(std::span<const Spending> passes, const RunRecord& run) {
  const Generation& generation = *run.generation;
  const double cycle_seconds = ratio(run.seconds, run.cycles);
  Spending all;
  for (const Spending& pass : passes) {
    all.add(pass);
  }
  TokenFigures figures{.cycles = all.cycles,
                       .seconds = all.cycles * cycle_seconds,
                       .dram_bytes = all.bytes.total(),
                       .energy_pj = all.energy_pj.total(),
                       .first_token_seconds = passes[0].cycles * cycle_seconds};
  if (generation.is_prefill(0)) {
    figures.phases.push_back(phase_of("prefill", passes.first(1),
                                      generation.batch * generation.prompt_tokens, cycle_seconds));
    passes = passes.subspan(1);
  }
  if (!passes.empty()) {
    figures.phases.push_back(phase_of("decode", passes, generation.batch, cycle_seconds));
  }
  return figures;
}

}  // namespace

std::optional<TokenReport> report_tokens(const RunRecord& run, const Machine& machine) {
  if (!run.generation || run.outputs.empty()) {
    return std::nullopt;
  }
  const Generation& generation = *run.generation;
  const std::vector<Spending> layers = spending_by_layer(run, machine);
  std::vector<Spending> passes = spending_by_pass(run, layers);
  TokenReport report{token_figures(passes, run)};
  if (generation.is_partial()) {
    add_blocks_left_out(run, layers, passes);
    report.extrapolated = token_figures(passes, run);
  }
  return report;
}

std::string describe(const Generation& generation) {
  const auto some = [](std::string_view what, std::size_t count) {
    return count > 0 ? fmt::format("{} of {}, ", what, with_commas(count)) : "";
  };
  return fmt::format(
      "{}, {} {} parameters; {}{}{}{} new token{}", generation.model_type,
      html::brief(generation.whole.parameters), generation.seeded ? "seeded" : "stored",
      some("a batch", generation.batch > 1 ? generation.batch : 0),
      some("a context", generation.context_tokens), some("a prompt", generation.prompt_tokens),
      with_commas(generation.passes()), generation.passes() > 1 ? "s" : "");
}

std::string extrapolation_note(const Generation& generation, const Machine& machine) {
  const auto capacity = static_cast<double>(machine.dram.capacity_bytes());
  return fmt::format(
      "Only {} of the {} blocks {} simulated, so the tokens are not the model's. Figures for the "
      "whole model are extrapolated.{}",
      generation.simulated_blocks, generation.blocks,
      generation.simulated_blocks == 1 ? "is" : "are",
      generation.whole.bytes() > capacity
          ? fmt::format(" It would not fit: it needs {}B of DRAM, and there are {}B.",
                        html::brief(generation.whole.bytes()), html::brief(capacity))
          : "");
}

std::string duration(double seconds) {
  constexpr std::array<std::string_view, 4> kUnits{"s", "ms", "us", "ns"};
  std::size_t unit = 0;
  for (; seconds < 0.9995 && unit + 1 < kUnits.size(); ++unit) {
    seconds *= 1000;
  }
  return seconds < 999.5 ? fmt::format("{:.3g} {}", seconds, kUnits[unit])
                         : with_commas(std::llround(seconds)) + " s";
}

}  // namespace lacuna
