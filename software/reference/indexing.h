#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "software/base/tensor.h"
#include "software/graph/operators.h"

namespace lacuna::reference {

inline Shape batch_axes_of(const Shape& shape) { return {shape.begin(), shape.end() - 2}; }

// The row-major strides of `shape`, broadcast to `rank` axes.
inline Shape broadcast_strides(const Shape& shape, std::size_t rank) {
  Shape strides(rank, 0);
  std::size_t stride = 1;
  for (std::size_t back = 1; back <= shape.size(); ++back) {
    const std::size_t extent = shape[shape.size() - back];
    strides[rank - back] = extent == 1 ? 0 : stride;
    stride *= extent;
  }
  return strides;
}

// Visits the positions of `shape` in row-major order, and gives each one's offset under `strides`.
class Walk {
 public:
  Walk(Shape shape, Shape strides)
      : shape_(std::move(shape)), strides_(std::move(strides)), position_(shape_.size(), 0) {}

  static Walk broadcasting(const Shape& from, const Shape& to) {
    return {to, broadcast_strides(from, to.size())};
  }

  std::size_t next() {
    const std::size_t offset = offset_;
    for (std::size_t axis = shape_.size(); axis-- > 0;) {
      offset_ += strides_[axis];
      if (++position_[axis] < shape_[axis]) {
        break;
      }
      offset_ -= strides_[axis] * shape_[axis];
      position_[axis] = 0;
    }
    return offset;
  }

 private:
  Shape shape_;
  Shape strides_;
  Shape position_;
  std::size_t offset_ = 0;
};

// Calls visit(offset, declared) for each tap of the window at (y, x), row by row. The offset is
// into one plane of the NCHW `image`, and absent over padding. A tap is declared unless it lies
// beyond the padding that the window states.
template <class Visit>
void for_each_tap(const op::Window& window, const Shape& image, std::size_t y, std::size_t x,
                  const Visit& visit) {
  const auto [top, left] = window.padding_before;
  const std::size_t bottom = top + image[2];
  const std::size_t right = left + image[3];
  for (std::size_t r = 0; r < window.size[0]; ++r) {
    const std::size_t row = y * window.stride[0] + r * window.dilation[0];
    for (std::size_t s = 0; s < window.size[1]; ++s) {
      const std::size_t column = x * window.stride[1] + s * window.dilation[1];
      const bool inside = row >= top && row < bottom && column >= left && column < right;
      visit(inside ? std::optional((row - top) * image[3] + column - left) : std::nullopt,
            row < bottom + window.padding_after[0] && column < right + window.padding_after[1]);
    }
  }
}

}  // namespace lacuna::reference
