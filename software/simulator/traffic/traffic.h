#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "models/arch/machine.h"
#include "software/runtime/run_record.h"
#include "software/simulator/waveform_options.h"

namespace lacuna {

enum class PatternKind : std::uint8_t { kSequential, kStrided, kRandom, kZipf };
constexpr std::array<std::string_view, 4> kPatternNames{"sequential", "strided", "random", "zipf"};

struct PatternOptions {
  PatternKind kind = PatternKind::kSequential;
  std::optional<std::uint64_t> requests;  // In each step.
  std::optional<Address> footprint_bytes;
  Address stride_bytes = 4096;
  double exponent = 1;
  double write_share = 0;
  std::uint64_t seed = 0;

  // The load rises in equal steps to this, or else to the peak. With neither, all requests are
  // offered at once.
  std::optional<double> gb_per_second;
  std::optional<std::size_t> steps;
};

struct TrafficOptions {
  std::optional<std::filesystem::path> trace;  // Without one, the pattern.
  std::optional<double> trace_mhz;
  bool fold = false;
  PatternOptions pattern;
  std::size_t request_bytes = 64;
  bool to_scratchpad = false;
  bool check_protocol = false;
  WaveformOptions waveform;
};

// Plays a trace or a pattern to one memory. The record's cycles are the memory's, up to its last
// response. Throws an InputError.
RunRecord run_traffic(const Machine& machine, const TrafficOptions& options);

}  // namespace lacuna
