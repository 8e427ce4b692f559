#include "software/analysis/energy.h"
#include "software/base/table.h"

#include <fmt/core.h>

#include <array>

namespace lacuna {
namespace {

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
  const EnergyParameters& costs = machine_.energy;
  Energy energy;
  usage.counts.for_each([&](const Tally::Heading& heading, std::uint64_t count) {
    if (heading.price.parameter == nullptr) {
      return;
    }
    if (energy.parts.empty() || energy.parts.back() != heading.unit) {
      energy.parts.push_back(heading.unit);
      energy.parts_pj.push_back(0);
    }
    energy.parts_pj.back() +=
        costs.*heading.price.parameter * heading.price.times * static_cast<double>(count);
  });
  const double ns = 1e3 * static_cast<double>(usage.cycles) / machine_.clock.mhz;
  energy.parts.emplace_back("leakage");
  energy.parts_pj.push_back(leakage_mw_ * ns);
  add_dram_upkeep(energy, ns, machine_);
  return energy;
}

Energy traffic_energy(const RunRecord& run, const Machine& machine) {
  const ComponentStatistics& memory = run.components.front();
  Energy energy{{memory.name}, {0}};
  for (const CounterValue& counter : memory.counters) {
    if (const Price& price = counter.price; price.parameter != nullptr) {
      energy.parts_pj[0] += machine.energy.*price.parameter * price.times *
                            static_cast<double>(counter.readings.front().value);
    }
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
