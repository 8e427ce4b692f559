#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "software/graph/source.h"

namespace lacuna {

// How many values are zero: a fraction of them, or all but `keep` of every `group`.
struct Sparsity {
  // "0.9", "90%" or "2:4", each with or without the word "pairs"; "0.5 channels"; or
  // "0.8 blocks 16x16". Any may end in "transposed". Throws an InputError.
  static Sparsity parse(std::string_view text);

  static constexpr std::size_t kWholeRow = -1;

  double density() const;
  bool takes_channels() const { return block && (*block)[1] == kWholeRow; }

  double fraction = 0;
  std::size_t keep = 0;
  std::size_t group = 0;  // 0 for a fraction.
  bool pairs = false;     // Adjacent values stay or go together, and N:M counts pairs.

  bool transposed = false;  // The rule is for the tensor with its last two axes swapped.

  // The rows and columns that stay or go together. A channel is one whole row.
  std::optional<std::array<std::size_t, 2>> block;
};

// Zeroes the values of least magnitude; of equal ones, the earlier stays. Groups, pairs and the
// columns of blocks run along the last axis or, in a convolution's [N, C, R, S], along (r, s, c)
// with c fastest.
void prune(Tensor& tensor, const Sparsity& sparsity);

Source pruned(Source source, const Sparsity& sparsity);

// Zeroes each element, of `width` bytes, whose entry is 0 and not 1.
void clear_unkept(std::uint8_t* values, std::size_t width, ByteView kept);

}  // namespace lacuna
