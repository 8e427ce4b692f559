#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "models/arch/quantities.h"

namespace lacuna::dram {

// Some of the banks of one data bus.
class BankSet {
 public:
  BankSet() = default;
  explicit BankSet(std::size_t banks) : words_(ceil_div(banks, 64)) {}

  void flip(std::uint32_t bank) { words_[bank / 64] ^= std::uint64_t{1} << bank % 64; }

  template <class Visitor>
  void for_each(Visitor visit) const {
    std::uint32_t first = 0;
    for (std::uint64_t bits : words_) {
      for (; bits != 0; bits &= bits - 1) {
        visit(first + std::countr_zero(bits));
      }
      first += 64;
    }
  }

 private:
  std::vector<std::uint64_t> words_;
};

}  // namespace lacuna::dram
