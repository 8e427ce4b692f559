#include "software/simulator/traffic/pattern.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "models/arch/errors.h"
#include "software/base/table.h"

namespace lacuna {

Pattern::Pattern(const PatternOptions& options, std::size_t request_bytes, Address memory_bytes)
    : options_(options),
      request_bytes_(request_bytes),
      blocks_(options.footprint_bytes.value_or(memory_bytes) / request_bytes),
      stride_blocks_(options.kind == PatternKind::kStrided ? options.stride_bytes / request_bytes
                                                           : 1),
      addresses_(options.seed, "addresses"),
      directions_(options.seed, "directions") {
  const Address footprint = options.footprint_bytes.value_or(memory_bytes);
  if (blocks_ == 0 || footprint > memory_bytes) {
    throw InputError("--footprint: found {}, expected from a request's {} bytes to the memory's {}",
                     footprint, request_bytes, memory_bytes);
  }
  if (options.kind == PatternKind::kStrided &&
      (options.stride_bytes % request_bytes != 0 || stride_blocks_ > blocks_)) {
    throw InputError(
        "--stride: found {}, expected a multiple of a request's {} bytes, up to the footprint's {}",
        options.stride_bytes, request_bytes, footprint);
  }
  if (options.kind == PatternKind::kZipf) {
    zipf_.emplace(blocks_, options.exponent, addresses_);
  }
}

Access Pattern::next() {
  return {.address = next_block() * request_bytes_,
          .write = directions_.fraction() < options_.write_share,
          .bytes = request_bytes_};
}

// A stride that reaches the end begins again one block further on, as down a matrix's columns.
std::uint64_t Pattern::next_block() {
  if (options_.kind == PatternKind::kRandom) {
    return addresses_.below(blocks_);
  }
  if (zipf_) {
    return zipf_->draw(addresses_);
  }
  const std::uint64_t next = block_ + stride_blocks_;
  return std::exchange(block_, next < blocks_ ? next : (next + 1) % stride_blocks_);
}

std::string Pattern::description() const {
  const std::array<std::string, 4> orders{
      "in sequence", fmt::format("at a stride of {} bytes", with_commas(options_.stride_bytes)),
      "at random", fmt::format("by Zipf's law with exponent {}", options_.exponent)};
  return fmt::format("requests of {} bytes {}, over {} bytes; {:.3g}% are writes",
                     with_commas(request_bytes_), orders[static_cast<std::size_t>(options_.kind)],
                     with_commas(blocks_ * request_bytes_), 100 * options_.write_share);
}

}  // namespace lacuna
