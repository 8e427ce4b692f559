#include "software/analysis/energy.h"
#include "software/base/table.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace lacuna {
namespace {

// Rows are a part of their own, so that `dram` is that of the bytes.
void add_priced(Energy& energy, std::string_view unit, const Price& price, std::uint64_t count,
                const Machine& machine) {
  if (price.parameter == nullptr) {
    return;
  }
  const std::string_view part =
      price.parameter == &EnergyParameters::dram_activate_pj ? "dram_rows" : unit;
  const std::size_t index = std::ranges::find(energy.parts, part) - energy.parts.begin();
  if (index == energy.parts.size()) {
    energy.parts.emplace_back(part);
    energy.parts_pj.push_back(0);
  }
  energy.parts_pj[index] +=
      machine.energy.*price.parameter * price.times * static_cast<double>(count);
}

// Every rank stands by and refreshes, whether or not it is used.
void add_dram_upkeep(Energy& energy, double ns, const Machine& machine) {
  const DramParameters& dram = machine.dram;
  const double rank_ns = static_cast<double>(dram.data_buses() * dram.ranks) * ns;
  energy.parts.insert(energy.parts.end(), {"dram_background", "dram_refresh"});
  energy.parts_pj.push_back(machine.energy.dram_background_mw * rank_ns);
  energy.parts_pj.push_back(machine.energy.dram_refresh_pj *
                            ratio(rank_ns, static_cast<double>(dram.trefi) * dram.tck_ns));
}

}  // namespace

Energy EnergyMeter::operator()(const Usage& usage) const {
  Energy energy;
  usage.counts.for_each([&](const Tally::Heading& heading, std::uint64_t count) {
    add_priced(energy, heading.unit, heading.price, count, machine_);
  });
  const double ns = 1e3 * static_cast<double>(usage.cycles) / machine_.clock.mhz;
  energy.parts.emplace_back("leakage");
  energy.parts_pj.push_back(leakage_mw_ * ns);
  add_dram_upkeep(energy, ns, machine_);
  return energy;
}

Energy traffic_energy(const RunRecord& run, const Machine& machine) {
  const ComponentStatistics& memory = run.components.front();
  Energy energy;
  for (const CounterValue& counter : memory.counters) {
    add_priced(energy, memory.name, counter.price, counter.readings.front().value, machine);
  }
  if (memory.name == "dram") {
    add_dram_upkeep(energy, run.seconds * 1e9, machine);
  }
  return energy;
}

double EnergyMeter::power_mw(const RunRecord& run) const {
  return ratio((*this)(run.usage).total_pj(), run.seconds * 1e9);
}

std::string joules(double picojoules) {
  constexpr std::array<std::string_view, 5> kUnits{"pJ", "nJ", "uJ", "mJ", "J"};
  std::size_t unit = 0;
  for (; picojoules >= 999.5 && unit + 1 < kUnits.size(); ++unit) {
    picojoules /= 1000;
  }
  return fmt::format("{:.3g} {}", picojoules, kUnits[unit]);
}

}  // namespace lacuna
