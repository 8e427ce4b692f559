#include "software/compiler/kernels/product/operands.h"

#include <algorithm>

#include "software/compiler/given.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/kernels/product/stored_codes.h"
#include "software/graph/source.h"

namespace lacuna::compiler {
namespace {

using work::Product;

// Weights [N, R, S, C / groups] as [N, R, S, slab channels]: narrow groups share a slab of
// channels, in which each output has zeros for the channels of the others.
Bytes spread_over_slabs(const Tensor& weights, const Shape& shape, std::size_t groups,
                        std::size_t slab_groups) {
  const std::size_t outputs = shape[0];
  const std::size_t taps = shape[2] * shape[3];
  const std::size_t run_bytes = shape[1] * size_of(weights.dtype);
  Bytes spread(weights.bytes.size() * slab_groups);
  for (std::size_t run = 0; run < outputs * taps; ++run) {
    const std::size_t group = run / taps / (outputs / groups);
    const std::size_t first_group =
        std::min(group / slab_groups * slab_groups, groups - slab_groups);
    std::copy_n(weights.bytes.begin() + run * run_bytes, run_bytes,
                spread.begin() + (run * slab_groups + group - first_group) * run_bytes);
  }
  return spread;
}

// The same for codes, with the one scale that each output has.
Quantised spread_over_slabs(Quantised quantised, const Shape& shape, std::size_t groups,
                            std::size_t slab_groups) {
  const auto coded = quantised.rows->dense();
  const auto each_row = [&](std::size_t first, std::size_t count, std::size_t row) {
    return ByteView(coded->bytes).subspan(row * coded->shape[1] + first, count);
  };
  const std::size_t positions =
      std::exchange(quantised.positions, quantised.positions * slab_groups);
  Tensor codes{DType::kUint8, shape};
  for (std::size_t row = 0; row < shape[0]; ++row) {
    std::ranges::copy(each_row(0, positions, row), std::back_inserter(codes.bytes));
  }
  const Bytes spread = spread_over_slabs(codes, shape, groups, slab_groups);
  Tensor rows{DType::kUint8, {shape[0], quantised.row_bytes()}};
  for (std::size_t row = 0; row < shape[0]; ++row) {
    std::copy_n(&spread[row * quantised.positions], quantised.positions,
                std::back_inserter(rows.bytes));
    std::ranges::copy(each_row(positions, Quantised::kScaleBytes, row),
                      std::back_inserter(rows.bytes));
  }
  quantised.rows->release();
  quantised.rows = constant_tensor("", source_of(std::move(rows))).constant;
  return quantised;
}

Axes last_two_swapped(std::size_t rank) {
  Axes axes = row_major(rank);
  std::swap(axes[rank - 2], axes[rank - 1]);
  return axes;
}

void describe_convolution(ProductOperands& operands, const Product& product,
                          const Planner& planner) {
  const Value& weights = planner.input(Product::kWeights);
  const std::size_t outputs = weights.shape()[0];
  const std::size_t lanes = planner.machine().mac.outputs;
  const std::size_t group_outputs = outputs / product.groups;
  const std::size_t slab_groups = groups_in_a_slab(product, weights, planner.machine());
  const std::size_t positions = weights.view.elements() / outputs;
  operands.weights.positions = slab_groups * positions;
  operands.weights.groups = make_groups(outputs, slab_groups * group_outputs, lanes);
  if (!weights.is_weight()) {
    operands.matrices_of_weights.view =
        *weights.view.permuted(channels_last()).reshaped({outputs, positions});
  }
  operands.result.view = operands.result.view.permuted(channels_last());
  if (operands.residual) {
    operands.residual->view = operands.residual->view.permuted(channels_last());
  }
  Strided& image = operands.rows.view = operands.rows.view.permuted(channels_last());
  if (forms_windows(product, planner.input(Product::kRows), planner.output())) {
    operands.windows = {product.window, slab_groups * weights.shape()[1]};
    if (planner.has_input(Product::kRowZero) && planner.input(Product::kRowZero).is_weight()) {
      operands.windows->fill = prepared(planner.input(Product::kRowZero), {0})->bytes[0];
    }
    // The last slab moves back to be as wide as the others.
    for (std::size_t group = 0; group < product.groups; group += slab_groups) {
      operands.windows->first_channels.push_back(std::min(group, product.groups - slab_groups) *
                                                 weights.shape()[1]);
    }
    return;
  }
  const Shape& places = operands.result.shape();
  image = image.part({Shape(4), {places[0], places[1], places[2], image.shape[3]}});
  image.strides[1] *= product.window.stride[0];
  image.strides[2] *= product.window.stride[1];
}

void describe_matrices(ProductOperands& operands, const Product& product, const Planner& planner) {
  const Value& weights = planner.input(Product::kWeights);
  Strided& view = operands.matrices_of_weights.view;
  view = weights.is_weight() ? Strided::packed(weights.shape()) : view;
  view =
      product.kind == Product::Kind::kMatmul ? view.permuted(last_two_swapped(view.rank())) : view;
  const std::size_t outputs = view.shape[view.rank() - 2];
  const std::size_t positions = operands.weights.positions = view.shape.back();
  operands.weights.groups = make_groups(outputs, outputs, planner.machine().mac.outputs);

  Shape shape = operands.result.shape();
  shape.back() = positions;
  operands.rows.view = operands.rows.view.broadcast(shape);
  if (view.elements() == outputs * positions) {
    view = *view.reshaped({outputs, positions});
    std::vector views{&operands.rows.view, &operands.result.view};
    if (operands.residual) {
      views.push_back(&operands.residual->view);
    }
    return merge_axes(views, 1);
  }
  operands.matrix_axes = shape.size() - 2;
  shape[shape.size() - 2] = outputs;
  if (weights.is_weight()) {
    Shape numbers = view.shape;
    numbers[numbers.size() - 2] = numbers.back() = 1;
    view = Strided::packed(numbers);
  }
  view = view.broadcast(shape);
}

}  // namespace

bool forms_windows(const Product& product, const Value& rows, const Value& result) {
  const op::Window& window = product.window;
  const auto stays_inside = [&](std::size_t axis) {
    return window.size[axis] == 1 && window.padding_before[axis] == 0 &&
           (result.shape()[2 + axis] - 1) * window.stride[axis] < rows.shape()[2 + axis];
  };
  return product.kind == Product::Kind::kConvolution &&
         !(product.groups == 1 && stays_inside(0) && stays_inside(1));
}

Interval Convolution::lines_under(Interval places, std::size_t height) const {
  const auto line_at = [&](std::size_t padded) {
    return std::min(height, std::max(padded, window.padding_before[0]) - window.padding_before[0]);
  };
  return {line_at(places.first * window.stride[0]), line_at(window.reach(0, places.end))};
}

ProductOperands::ProductOperands(const Product& product, const Planner& planner, const Route* route)
    : rows(planner.input(Product::kRows)),
      result(planner.output()),
      matrices_of_weights(planner.input(Product::kWeights)),
      weights{product.dtype},
      route(route) {
  if (route != nullptr) {
    rows.view = Strided::packed({route->tokens(), rows.shape().back()});
    result.view = Strided::packed({route->tokens(), result.shape().back()});
  }
  weights.codes = stored_codes(product, planner.input(Product::kWeights), planner.machine());
  if (planner.has_input(Product::kResidual)) {
    residual = planner.input(Product::kResidual);
    residual->view = residual->view.broadcast(result.shape());
  }
  product.kind == Product::Kind::kConvolution ? describe_convolution(*this, product, planner)
                                              : describe_matrices(*this, product, planner);
}

bool streams_weights(const Product& product, const Planner& planner) {
  return planner.target().deferring && product.kind == Product::Kind::kLinear &&
         planner.input(Product::kWeights).constant->streams();
}

std::function<WeightValues()> ProductOperands::weight_maker(const Product& product,
                                                            const Planner& planner) const {
  const Value& value = planner.input(Product::kWeights);
  const std::size_t slab_groups = windows ? windows->channels / value.shape()[1] : 1;
  if (weights.codes && weights.codes->scales) {
    return [=, groups = product.groups, streams = streams_weights(product, planner)] {
      const Quantised& own = *value.quantised;
      return WeightValues(
          slab_groups > 1 ? spread_over_slabs(own, value.shape(), groups, slab_groups) : own,
          value.view.elements() / own.positions, streams);
    };
  }
  if (streams_weights(product, planner)) {
    return [value] { return WeightValues(value); };
  }
  const std::size_t rank = value.view.rank();
  const Axes order = product.kind == Product::Kind::kConvolution ? channels_last()
                     : product.kind == Product::Kind::kMatmul    ? last_two_swapped(rank)
                                                                 : row_major(rank);
  const auto prepare = planner.target().deferring ? prepared_once : prepared;
  return [=, groups = product.groups, positions = weights.positions] {
    auto values = prepare(value, order);
    if (slab_groups > 1) {
      values = std::make_shared<Tensor>(
          Tensor{value.dtype,
                 {value.shape()[0], positions},
                 spread_over_slabs(*values, value.shape(), groups, slab_groups)});
    }
    return WeightValues(std::move(values), positions);
  };
}

}  // namespace lacuna::compiler
