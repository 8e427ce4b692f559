#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "models/arch/errors.h"
#include "software/base/tensor.h"

namespace lacuna {

// Turns a tensor's elements into the order of Quantised's rows, and back.
class RowOrder {
 public:
  RowOrder(const Shape& shape, bool by_columns) {
    if (by_columns && shape.size() < 2) {
      throw InputError("found the shape {}, which has no columns", describe(shape));
    }
    if (by_columns) {
      positions = height_ = shape.end()[-2];
      width_ = shape.back();
    } else if (shape.size() == 4) {
      height_ = shape[1];
      width_ = shape[2] * shape[3];
      positions = height_ * width_;
    } else {
      positions = shape.empty() ? 1 : shape.back();
    }
    if (element_count(shape) == 0) {
      throw InputError("found the shape {}, which has nothing to quantise", describe(shape));
    }
    rows = element_count(shape) / positions;
    slices_are_rows = !by_columns && shape.size() >= 2 && rows == shape[0];
  }

  template <class T>
  Tensor to_rows(Tensor tensor) const {
    return turned<T>(std::move(tensor), height_, width_);
  }

  // `matrix` has all the rows of a tensor of that shape, or where they are its slices some of them.
  template <class T>
  Tensor from_rows(Tensor matrix, const Shape& shape) const {
    const std::size_t count = std::exchange(matrix.shape, shape)[0];
    if (slices_are_rows) {
      matrix.shape[0] = count;
    }
    return turned<T>(std::move(matrix), width_, height_);
  }

  std::size_t positions = 1;
  std::size_t rows = 1;
  bool slices_are_rows = false;  // Each place on the first axis is one row.

 private:
  template <class T>
  static Tensor turned(Tensor tensor, std::size_t height, std::size_t width) {
    if (height == 1 || width == 1) {
      return tensor;
    }
    const std::vector<T> from(tensor.as<T>().begin(), tensor.as<T>().end());
    T* to = tensor.as<T>().data();
    for (std::size_t first = 0; first < from.size(); first += height * width) {
      for (std::size_t column = 0; column < width; ++column) {
        for (std::size_t row = 0; row < height; ++row) {
          *to++ = from[first + row * width + column];
        }
      }
    }
    return tensor;
  }

  std::size_t height_ = 1;
  std::size_t width_ = 1;
};

}  // namespace lacuna
