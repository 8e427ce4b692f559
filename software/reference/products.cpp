// The operators of the MAC array, each cut into matrix products.

#include <algorithm>
#include <map>
#include <vector>

#include "models/arch/array_formats.h"
#include "software/reference/indexing.h"
#include "software/reference/product_checker.h"
#include "software/reference/row_bands.h"
#include "software/reference/verify.h"

namespace lacuna::reference {
namespace {

// The two operands of a layer: both integers of a byte or less, or each bf16 or fp16.
struct Factors {
  Factors(const Inputs& inputs, TensorId input_id, TensorId weight_id)
      : Factors(inputs, input_id, weight_id, inputs[weight_id]) {}

  // With only some of the weights.
  Factors(const Inputs& inputs, TensorId input_id, TensorId weight_id, Operand band)
      : input(inputs[input_id]),
        weight(std::move(band)),
        constant_weights(inputs.is_constant(weight_id)),
        integers(multiplies_integers(input.dtype(), weight.dtype())) {
    // Narrower weights lose nothing in either type.
    const bool in_fp16 = inputs.has_fp16 && input.dtype() == DType::kFp16 &&
                         (weight.dtype() == DType::kFp16 || bits_of(weight.dtype()) <= 8);
    if (!integers) {
      input = in_fp16 ? input : input.in_bf16();
      weight = in_fp16 && weight.dtype() == DType::kFp16 ? weight : weight.in_bf16();
    }
  }

  void take_weights(const Operand& band) {
    weight = weight.dtype() == DType::kBf16 ? band.in_bf16() : band;
  }

  // Calls `use` with the checker for this type.
  template <class Use>
  void with_checker(ProductSize size, const op::Epilogue& epilogue, const Inputs& inputs,
                    Judge& judge, const Use& use) const {
    if (integers) {
      use(ProductChecker<std::int16_t>(size, epilogue, inputs, constant_weights, judge));
    } else {
      use(ProductChecker<float>(size, epilogue, inputs, constant_weights, judge));
    }
  }

  Operand input;
  Operand weight;
  bool constant_weights;
  bool integers;
};

// Of all the result's rows, or only of `rows`. So many in a row `share` one of the input.
void verify_rows(const op::Linear& linear, std::span<const std::size_t> rows, std::size_t share,
                 const Inputs& inputs, Judge& judge) {
  RowBands bands(inputs, linear.weight);
  Factors factors(inputs, linear.input, linear.weight, bands.next());
  const std::size_t outputs = judge.shape().back();
  const std::size_t depth = factors.weight.shape()[1];
  const ProductSize size{rows.empty() ? judge.size() / outputs : rows.size(), outputs, depth};
  factors.with_checker(size, linear.epilogue, inputs, judge, [&](auto checker) {
    checker.check(
        {.row_stride = outputs, .output_stride = 1, .rows = rows},
        [&](std::size_t m, auto* to) {
          widen(factors.input, (rows.empty() ? m : rows[m] / share) * depth, 1, depth, to);
        },
        [&](std::size_t n, auto* to) {
          if (n == bands.end()) {
            factors.take_weights(bands.next());
          }
          widen(factors.weight, (n - bands.first()) * depth, 1, depth, to);
        });
  });
}

}  // namespace

void verify(const op::Linear& linear, const Inputs& inputs, Judge& judge) {
  verify_rows(linear, {}, 1, inputs, judge);
}

void verify(const op::ExpertLinear& linear, const Inputs& inputs, Judge& judge) {
  const Operand experts = inputs[linear.experts];
  const bool shared = inputs.workload.tensors[linear.input].shape.size() == experts.shape().size();
  std::map<std::size_t, std::vector<std::size_t>> rows;
  for (std::size_t row = 0; row < experts.size(); ++row) {
    rows[static_cast<std::size_t>(experts[row])].push_back(row);
  }
  for (const auto& [expert, own] : rows) {
    verify_rows({linear.input, linear.weights.at(expert)}, own, shared ? experts.row_length() : 1,
                inputs, judge);
  }
}

void verify(const op::Matmul& matmul, const Inputs& inputs, Judge& judge) {
  const Factors factors(inputs, matmul.a, matmul.b);
  const Shape batch = batch_axes_of(judge.shape());
  const std::size_t rows = judge.shape()[batch.size()];
  const std::size_t outputs = judge.shape().back();
  const std::size_t depth = factors.input.row_length();
  Walk in_a = Walk::broadcasting(batch_axes_of(factors.input.shape()), batch);
  Walk in_b = Walk::broadcasting(batch_axes_of(factors.weight.shape()), batch);
  factors.with_checker({rows, outputs, depth}, matmul.epilogue, inputs, judge, [&](auto checker) {
    for (std::size_t first = 0; first < judge.size(); first += rows * outputs) {
      const std::size_t a = in_a.next() * rows * depth;
      const std::size_t b = in_b.next() * depth * outputs;
      checker.check(
          {.first_result = first, .row_stride = outputs, .output_stride = 1},
          [&](std::size_t m, auto* to) { widen(factors.input, a + m * depth, 1, depth, to); },
          [&](std::size_t n, auto* to) { widen(factors.weight, b + n, outputs, depth, to); });
    }
  });
}

// Each image and group is one product, whose depth runs over the taps and, within each, channels.
void verify(const op::Conv2d& conv, const Inputs& inputs, Judge& judge) {
  const Factors factors(inputs, conv.input, conv.weight);
  const Shape& image = factors.input.shape();
  const std::size_t plane = image[2] * image[3];
  const std::size_t width = judge.shape()[3];
  const std::size_t channels = image[1] / conv.groups;
  const std::size_t taps = conv.window.size[0] * conv.window.size[1];
  const ProductSize size{judge.shape()[2] * width, judge.shape()[1] / conv.groups, taps * channels};
  factors.with_checker(size, conv.epilogue, inputs, judge, [&](auto checker) {
    std::vector<typename decltype(checker)::Value> pixels(plane * channels);
    for (std::size_t product = 0; product < image[0] * conv.groups; ++product) {
      const std::size_t first_output = product % conv.groups * size.outputs;
      for (std::size_t pixel = 0; pixel < plane; ++pixel) {
        widen(factors.input, product * channels * plane + pixel, plane, channels,
              &pixels[pixel * channels]);
      }
      const auto read_window = [&](std::size_t pixel, auto* to) {
        for_each_tap(conv.window, image, pixel / width, pixel % width, [&](auto offset, bool) {
          to = offset ? std::copy_n(&pixels[*offset * channels], channels, to)
                      : std::fill_n(to, channels, checker.input_zero());
        });
      };
      const auto read_filter = [&](std::size_t n, auto* to) {
        for (std::size_t tap = 0; tap < taps; ++tap) {
          widen(factors.weight, (first_output + n) * size.depth + tap, taps, channels,
                to + tap * channels);
        }
      };
      checker.check({product * size.outputs * size.rows, 1, size.rows, first_output}, read_window,
                    read_filter);
    }
  });
}

}  // namespace lacuna::reference
