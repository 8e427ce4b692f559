#include "models/kernel/clock.h"

#include <stdexcept>

namespace lacuna {

Clock::Clock(Timekeeper& timekeeper, double mhz)
    : timekeeper_(timekeeper), period_(1e6 / mhz, sc_core::SC_PS) {
  timekeeper.clocks_.push_back(this);
}

std::uint64_t Clock::add(Clocked& member) {
  if (size_ == members_.size()) {
    throw std::length_error("a clock has at most 64 units");
  }
  const std::uint64_t bit = std::uint64_t{1} << size_;
  members_[size_++] = &member;
  asking_ |= bit;
  return bit;
}

}  // namespace lacuna
