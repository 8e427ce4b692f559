#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "software/compiler/kernels/planner.h"
#include "software/compiler/kernels/product/route.h"
#include "software/compiler/kernels/product/weights.h"

namespace lacuna::compiler {

// The windows of a convolution, which the DMA lays out as rows.
struct Convolution {
  // The lines of the image under some lines of windows. It may be empty.
  Interval lines_under(Interval places, std::size_t height) const;

  op::Window window;
  std::size_t channels = 0;                 // That a slab takes,
  std::vector<std::size_t> first_channels;  // from its entry here on.
  std::uint8_t fill = 0;                    // Each byte of the padding.
};

// linear, conv2d and matmul as one kind of product: a space of rows, each of which meets a matrix.
struct ProductOperands {
  ProductOperands(const work::Product& product, const Planner& planner,
                  const Route* route = nullptr);

  // Makes the values of the constant weights, now or at any later time.
  std::function<WeightValues()> weight_maker(const work::Product& product,
                                             const Planner& planner) const;

  // From here on a position is two neighbours, whose weights share a slot.
  void pair_up() {
    each = 2;
    weights.positions /= 2;
  }
  Interval elements_at(Interval positions) const {
    return {positions.first * each, positions.end * each};
  }

  // Of one matrix.
  Shape row_space() const {
    return {result.shape().begin() + matrix_axes, result.shape().end() - 1};
  }
  std::size_t matrices() const { return element_count({result.shape().data(), matrix_axes}); }

  Array rows;    // [space, positions], or under `windows` the image as [N, H, W, C].
  Array result;  // [space, outputs]
  std::optional<Array> residual;
  std::optional<Convolution> windows;

  // The weights differ along the first axes of the space. They are [those, outputs, positions]; for
  // packed ones, each matrix counts as one element.
  std::size_t matrix_axes = 0;
  Array matrices_of_weights;
  Weights weights;
  std::size_t each = 1;  // Elements at a position.
  Array stored;          // Of packed weights.

  // Of an expert. `rows` and `result` then give only the shapes of its product.
  const Route* route;
};

// Whether the weights are made a few outputs at a time, and never whole.
bool streams_weights(const work::Product& product, const Planner& planner);

}  // namespace lacuna::compiler
