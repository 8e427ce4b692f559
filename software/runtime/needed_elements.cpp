#include "software/runtime/needed_elements.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "software/graph/tables.h"

namespace lacuna {
namespace {

// The sign of a float is in its last byte.
bool is_zero_at(const Tensor& tensor, std::size_t element) {
  const ByteView bytes =
      ByteView(tensor.bytes).subspan(element * size_of(tensor.dtype), size_of(tensor.dtype));
  return std::all_of(bytes.begin(), bytes.end() - 1, [](std::uint8_t byte) { return byte == 0; }) &&
         (bytes.back() & (is_integer(tensor.dtype) ? 0xFF : 0x7F)) == 0;
}

// Through the taps from `first` on, of which there are `count`, along the height and the width.
ElementBox covered_by_taps(const Shape& image, const op::Window& window, const Shape& result,
                           std::array<std::size_t, 2> first, std::array<std::size_t, 2> count) {
  ElementBox box(image);
  for (std::size_t side = 0; side < 2; ++side) {
    const std::size_t before = window.padding_before[side];
    std::vector<bool> covered(image[2 + side]);
    for (std::size_t tap = first[side]; tap < first[side] + count[side]; ++tap) {
      for (std::size_t place = 0; place < result[2 + side]; ++place) {
        const std::size_t padded = place * window.stride[side] + tap * window.dilation[side];
        if (padded >= before && padded - before < covered.size()) {
          covered[padded - before] = true;
        }
      }
    }
    box = box.with(2 + side, indices_of(covered));
  }
  return box;
}

}  // namespace

// It stops at a position's first non-zero, so dense weights cost one row.
std::vector<bool> live_positions(const Tensor& weights, std::size_t groups, std::size_t positions) {
  std::vector<bool> live(groups * positions, true);
  const std::size_t outputs = weights.size() / std::max<std::size_t>(live.size(), 1);
  for (std::size_t group = 0; group < groups; ++group) {
    Indices dead(positions);
    std::iota(dead.begin(), dead.end(), 0);
    for (std::size_t output = 0; output < outputs && !dead.empty(); ++output) {
      const std::size_t row = (group * outputs + output) * positions;
      std::erase_if(dead,
                    [&](std::size_t position) { return !is_zero_at(weights, row + position); });
    }
    for (const std::size_t position : dead) {
      live[group * positions + position] = false;
    }
  }
  return live;
}

Indices live_rows(const Tensor& matrices) {
  const std::size_t columns = matrices.shape.back();
  std::vector<bool> live(matrices.shape[matrices.shape.size() - 2], true);
  for (std::size_t row = 0; row * columns < matrices.size(); ++row) {
    std::size_t column = 0;
    while (column < columns && is_zero_at(matrices, row * columns + column)) {
      ++column;
    }
    live[row % live.size()] = live[row % live.size()] && column < columns;
  }
  return indices_of(live);
}

Indices indices_of(const std::vector<bool>& chosen) {
  Indices indices;
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    if (chosen[index]) {
      indices.push_back(index);
    }
  }
  return indices;
}

ElementBox covered_pixels(const Shape& image, const op::Window& window, const Shape& result) {
  return covered_by_taps(image, window, result, {0, 0}, window.size);
}

std::vector<ElementBox> covered_pixels(const Shape& image, const op::Window& window,
                                       const Shape& result, const std::vector<bool>& live) {
  const std::size_t taps = window.size[0] * window.size[1];
  Indices full;
  std::map<std::size_t, Indices> by_first_tap;
  for (std::size_t channel = 0; channel < image[1]; ++channel) {
    const auto first = live.begin() + channel * taps;
    const std::size_t tap = std::find(first, first + taps, true) - first;
    if (std::find(first, first + taps, false) == first + taps) {
      full.push_back(channel);
    } else if (tap < taps) {
      by_first_tap[tap].push_back(channel);
    }
  }
  std::vector<ElementBox> boxes{covered_pixels(image, window, result).with(1, full)};
  for (const auto& [tap, channels] : by_first_tap) {
    boxes.push_back(
        covered_by_taps(image, window, result, {tap / window.size[1], tap % window.size[1]}, {1, 1})
            .with(1, channels));
  }
  return boxes;
}

Indices live_keys(const op::Attention& attention, const Shape& queries) {
  const std::size_t seen = queries.end()[-2] - 1 + attention.window;
  Indices live(attention.window > 0 ? std::min(seen, attention.length) : attention.length);
  std::iota(live.begin(), live.end(), attention.length - live.size());
  return live;
}

ElementBox named_rows(const Shape& table, Indices rows) {
  return ElementBox(table).with(0, distinct_rows(std::move(rows)));
}

}  // namespace lacuna
