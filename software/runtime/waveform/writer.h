#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace lacuna {

// Signals go by their place in the list. The value fits the signal's width.
struct ValueChange {
  std::uint64_t time_ps;
  std::uint64_t value;
  std::size_t signal;
};

// A waveform file in some format. One that cannot be written is an InputError that names it.
class WaveformWriter {
 public:
  virtual ~WaveformWriter() = default;

  // At most once, with the value of every signal.
  virtual void start(std::uint64_t time_ps, std::span<const std::uint64_t> values) = 0;

  // Time never goes back.
  virtual void write(std::span<const ValueChange> changes) = 0;

  virtual void finish(std::uint64_t time_ps) = 0;
};

// Writes the lowest `digits` bits of `value` as text, and up to 7 letters of rubbish after them.
inline char* put_binary(char* text, std::uint64_t value, int digits) {
  static constexpr auto kDigitsOfByte = [] {
    std::array<std::array<char, 8>, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
      for (std::size_t bit = 0; bit < 8; ++bit) {
        table[byte][7 - bit] = (byte >> bit & 1) != 0 ? '1' : '0';
      }
    }
    return table;
  }();
  std::uint64_t rest = value << (64 - digits);
  for (int done = 0; done < digits; done += 8, rest <<= 8) {
    std::memcpy(text + done, kDigitsOfByte[rest >> 56].data(), 8);
  }
  return text + digits;
}

}  // namespace lacuna
