#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "software/base/output_file.h"
#include "software/runtime/waveform/signal.h"
#include "software/runtime/waveform/writer.h"

namespace lacuna {

// Streams a four-state value change dump (IEEE 1364-2005, section 18.2), in picoseconds.
class VcdWriter final : public WaveformWriter {
 public:
  // Makes the folder and writes the header.
  VcdWriter(std::filesystem::path file, std::span<const Signal> signals);

  void start(std::uint64_t time_ps, std::span<const std::uint64_t> values) override;
  void write(std::span<const ValueChange> changes) override;
  void finish(std::uint64_t time_ps) override;

 private:
  struct Variable {
    char* put(char* text, std::uint64_t value) const;

    std::array<char, 8> tail{};  // What follows the value on its line.
    std::uint8_t tail_size = 0;
    bool is_vector = false;
  };

  // The line of a time. All but its last digits are mostly those of the time before.
  class TimeLine {
   public:
    char* put(char* text, std::uint64_t time_ps);

   private:
    std::uint64_t head_value_ = 0;
    std::array<char, 24> head_{};
    std::size_t head_size_ = 0;
  };

  char* flush(const char* end);

  OutputFile file_;
  std::vector<Variable> variables_;
  std::vector<char> text_;
  TimeLine time_line_;
  std::uint64_t time_ps_ = 0;
};

}  // namespace lacuna
