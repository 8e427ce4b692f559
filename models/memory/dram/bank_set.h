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
  explicit BankSet(std::size_t banks) : words_(ceil_div(banks + 1, 64)) {}

  void flip(std::uint32_t bank) { words_[bank / 64] ^= std::uint64_t{1} << bank % 64; }

  // Visits them from `first` on, and then those before it, until `visit` returns true. `first` may
  // be one past the last bank.
  template <class Visitor>
  void go_round(std::uint32_t first, Visitor visit) const {
    const std::uint64_t later = ~std::uint64_t{0} << first % 64;
    const std::size_t first_word = first / 64;
    std::size_t word = first_word;
    std::uint64_t bits = words_[word] & later;
    for (bool last = false;;) {
      for (; bits != 0; bits &= bits - 1) {
        if (visit(word * 64 + std::countr_zero(bits))) {
          return;
        }
      }
      if (last) {
        return;
      }
      word = word + 1 < words_.size() ? word + 1 : 0;
      last = word == first_word;
      bits = last ? words_[word] & ~later : words_[word];
    }
  }

 private:
  std::vector<std::uint64_t> words_;
};

}  // namespace lacuna::dram
