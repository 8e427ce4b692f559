#include "models/arch/parameters/energy.h"

#include <fmt/format.h>

#include <array>
#include <string>

#include "models/arch/machine.h"
#include "models/arch/process.h"

namespace lacuna {
namespace {

struct DramCosts {
  double byte_pj;
  double activate_pj;
  double refresh_pj;
  double background_mw;
};

// docs/design/dram.md derives each from its source, and says which are estimates.
constexpr std::array<DramCosts, kDramPresets> kDramCosts{{
    {162.5, 4230, 671'000, 499},  // ddr4_3200
    {43.75, 828, 60'800, 66},     // hbm2
    {162.5, 2400, 44'800, 75.8},  // lpddr4
    {137, 6100, 175'000, 625},    // ddr5_4800
    {41, 1200, 44'800, 37.9},     // lpddr5_6400
    {43.75, 414, 60'800, 66},     // hbm2e
    {32.4, 414, 30'400, 33},      // hbm3
    {43.75, 414, 30'400, 33},     // hbm2_pc
    {64, 1200, 22'400, 37.9},     // lpddr4_x16
}};

// To three digits, which is more than any of the sources can vouch for.
void estimate(Real& cost, double picojoules) {
  cost.set_default(std::stod(fmt::format("{:.3g}", picojoules)));
}

}  // namespace

void EnergyParameters::resolve(const Machine& machine) {
  const FabProcess& process = process_of(machine.technology.node);
  const EnergyParameters at_7_nm;
  for (const auto event : {&EnergyParameters::int8_multiply_pj, &EnergyParameters::bf16_multiply_pj,
                           &EnergyParameters::int32_multiply_pj,
                           &EnergyParameters::fp32_multiply_pj, &EnergyParameters::int32_add_pj,
                           &EnergyParameters::fp32_add_pj, &EnergyParameters::divide_pj,
                           &EnergyParameters::gate_pj, &EnergyParameters::buffer_byte_pj}) {
    estimate(this->*event, at_7_nm.*event * process.energy);
  }

  const auto byte_pj = [&](const SramShape& shape) { return cost_of(shape, process).byte_pj; };
  const DmaParameters& dma = machine.dma;
  estimate(accumulator_byte_pj,
           byte_pj({machine.mac.accumulator_rows, 32 * machine.mac.outputs, 1, 2}));
  estimate(scratchpad_byte_pj, byte_pj(shape_of(machine.scratchpad.layout())));
  estimate(pools_byte_pj, byte_pj(shape_of(machine.reduce.layout())));
  estimate(cache_byte_pj, dma.cache_kib > 0 ? byte_pj({dma.cache_sets() * dma.cache_ways,
                                                       8 * dma.cache_line_bytes})
                                            : 0);
  const DramCosts& dram = kDramCosts[static_cast<std::size_t>(machine.dram.preset())];
  dram_byte_pj.set_default(dram.byte_pj);
  dram_activate_pj.set_default(dram.activate_pj);
  dram_refresh_pj.set_default(dram.refresh_pj);
  dram_background_mw.set_default(dram.background_mw);
}

}  // namespace lacuna
