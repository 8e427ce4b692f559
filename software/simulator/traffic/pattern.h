#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "models/arch/random.h"
#include "software/frontends/trace_line.h"
#include "software/graph/zipf.h"
#include "software/simulator/traffic/traffic.h"

namespace lacuna {

// Makes requests without end, each for an aligned block of the footprint.
class Pattern {
 public:
  // Throws an InputError for options that do not fit each other or the memory.
  Pattern(const PatternOptions& options, std::size_t request_bytes, Address memory_bytes);

  Access next();

  // "requests of 64 bytes at random, over 16,777,216 bytes; 0% are writes"
  std::string description() const;

 private:
  std::uint64_t next_block();

  const PatternOptions& options_;
  std::size_t request_bytes_;
  std::uint64_t blocks_;
  std::uint64_t stride_blocks_;
  Random addresses_;
  Random directions_;
  std::optional<Zipf> zipf_;
  std::uint64_t block_ = 0;
};

}  // namespace lacuna
