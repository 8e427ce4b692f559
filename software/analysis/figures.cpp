#include "software/analysis/figures.h"

#include <fmt/core.h>

#include <algorithm>

#include "models/arch/tile.h"
#include "software/base/table.h"

namespace lacuna {

namespace {

constexpr std::size_t kLeadingModes = 5;

void add_tiles(std::vector<Figure>& figures, const Tally& counts,
               std::span<const std::string_view> modes) {
  for (const std::string_view mode : modes) {
    figures.push_back({fmt::format("tiles_{}", mode), counts[fmt::format("mac.tiles_{}", mode)]});
  }
}

}  // namespace

std::vector<Figure> trailing_figures_of(const Usage& usage) {
  std::vector<Figure> figures;
  add_tiles(figures, usage.counts, std::span(kTileModeNames).subspan(kLeadingModes));
  return figures;
}

std::vector<Figure> figures_of(const Usage& usage, const Machine& machine) {
  const Tally& counts = usage.counts;
  std::vector<Figure> figures{{"cycles", usage.cycles},
                              {"dram_read_bytes", counts["dram.read_bytes"]},
                              {"dram_write_bytes", counts["dram.write_bytes"]},
                              {"least_dram_bytes", usage.least.bytes()},
                              {"issued_macs", counts["mac.issued_macs"]},
                              {"effectual_macs", counts["mac.effectual_macs"]},
                              {"array_utilisation", array_utilisation(usage, machine)}};
  add_tiles(figures, counts, std::span(kTileModeNames).first(kLeadingModes));
  figures.insert(figures.end(), {{"value_bytes", counts["decompress.value_bytes"]},
                                 {"mask_bytes", counts["decompress.mask_bytes"]},
                                 {"stored_weight_bytes", stored_weight_bytes(usage)},
                                 {"dense_weight_bytes", counts["mac.dense_weight_bytes"]},
                                 {"bank_conflicts", counts.conflicts("")}});
  return figures;
}

std::uint64_t stored_weight_bytes(const Usage& usage) {
  const Tally& counts = usage.counts;
  return counts["decompress.value_bytes"] + counts["decompress.mask_bytes"] +
         counts["decompress.header_bytes"] + counts["decompress.scale_bytes"] +
         counts["decompress.plain_bytes"];
}

// A layer that ran beside others may have multiplied for longer than its own cycles.
double array_utilisation(const Usage& usage, const Machine& machine) {
  const std::uint64_t issued = usage.counts["mac.issued_macs"];
  const std::uint64_t busy = usage.counts["mac.busy"];
  const std::uint64_t each_cycle =
      busy > 0 ? issued / busy : multipliers(machine);  // More with pairs.
  return ratio(usage.counts["mac.effectual_macs"], std::max(usage.cycles * each_cycle, issued));
}

}  // namespace lacuna
