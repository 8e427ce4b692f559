#pragma once

#include <cstddef>

#include "models/arch/parameters/banked_memory.h"
#include "models/arch/parameters/technology.h"

// What a process makes of gates, FO4 delays and SRAMs. docs/design/area.md names the sources.
namespace lacuna {

struct FabProcess {
  double gate_um2;  // A two-input NAND.
  double fo4_ps;
  double sram_cell_um2;
  double energy;  // Of an event, over that at 7 nm.

  double gate_leakage_mw() const;
};

const FabProcess& process_of(ProcessNode node);

struct SramShape {
  std::size_t words = 1;  // Of each bank.
  std::size_t word_bits = 8;
  std::size_t banks = 1;
  std::size_t ports = 1;  // One that reads and one that writes are two.

  std::size_t bytes() const { return words * word_bits * banks / 8; }
};

SramShape shape_of(const BankLayout& layout);

struct SramCost {
  double area_um2 = 0;
  double byte_pj = 0;
  double leakage_mw = 0;
};

SramCost cost_of(const SramShape& shape, const FabProcess& process);

}  // namespace lacuna
