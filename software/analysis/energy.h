#pragma once

#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "models/arch/parameters/energy.h"
#include "models/arch/tally.h"
#include "software/cost/chip.h"
#include "software/runtime/run_record.h"

namespace lacuna {

constexpr std::string_view kEnergyNote =
    "An estimate: event counts times the energy.* parameters, leakage, and DRAM's background and "
    "refresh. It leaves out clocks and control.";

struct Energy {
  double total_pj() const { return std::accumulate(parts_pj.begin(), parts_pj.end(), 0.0); }

  // Each unit and memory that declares a price, then what only time costs.
  std::vector<std::string> parts;
  std::vector<double> parts_pj;
};

// Prices what a layer or a run used of one machine.
class EnergyMeter {
 public:
  explicit EnergyMeter(const Machine& machine)
      : machine_(machine), leakage_mw_(cost::Chip(machine).leakage_mw) {}

  Energy operator()(const Usage& usage) const;
  double power_mw(const RunRecord& run) const;  // The mean, with DRAM's.

 private:
  const Machine& machine_;
  double leakage_mw_;
};

// Of the one memory that `lacuna traffic` played to.
Energy traffic_energy(const RunRecord& run, const Machine& machine);

// "12.3 uJ"
std::string joules(double picojoules);

}  // namespace lacuna
