#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

namespace lacuna {

// An index into Workload::tensors.
using TensorId = std::size_t;

// The operators of a workload, checked and with every default filled in. Each has one result, whose
// type and shape are those of its layer's output tensor.
namespace op {

// (sum + bias) * scale, then ReLU, then conversion to the result's type. Integers of 8 bits and
// fewer are multiplied as they are, less their zero points. All other operands are floats to the
// array: as multiplied_type() says.
struct Epilogue {
  std::optional<TensorId> bias;  // [N]
  double scale = 1;
  bool relu = false;
  std::optional<TensorId> scales;  // [N], in place of `scale`.

  // Each has the type of what it belongs to.
  std::optional<TensorId> input_zero_point;   // [1]. A convolution's padding stands for 0 too.
  std::optional<TensorId> weight_zero_point;  // [1] or [N]
  int output_zero_point = 0;                  // Added to a result of 8 bits once that is rounded.
};

// input [..., K] times weight [N, K] transposed.
struct Linear {
  TensorId input;
  TensorId weight;
  Epilogue epilogue;
};

// How a window slides over the height and width of an NCHW tensor. The result's shape says how far
// it goes, and whatever it covers outside the input is padding.
struct Window {
  // The positions from the first tap of one place to the last tap of so many.
  std::size_t reach(std::size_t axis, std::size_t places = 1) const {
    return (places - 1) * stride[axis] + (size[axis] - 1) * dilation[axis] + 1;
  }

  std::array<std::size_t, 2> size{1, 1};
  std::array<std::size_t, 2> stride{1, 1};
  std::array<std::size_t, 2> dilation{1, 1};
  std::array<std::size_t, 2> padding_before{0, 0};  // Top, left.
  std::array<std::size_t, 2> padding_after{0, 0};   // Bottom, right.
};

struct Conv2d {
  TensorId input;
  TensorId weight;  // [N, C / groups, R, S]
  Window window;
  std::size_t groups = 1;
  Epilogue epilogue;
};

// a [..., M, K] times b [..., K, N]; the leading axes broadcast.
struct Matmul {
  TensorId a;
  TensorId b;
  Epilogue epilogue;
};

// A constant matrix [R, C] times input [C, D], in fp32.
struct SparseReduce {
  TensorId matrix;
  TensorId input;
};

// Bag b takes indices[offsets[b] .. offsets[b + 1]), and the last one runs to the end.
struct EmbeddingBag {
  TensorId table;
  TensorId indices;  // In range, if they are constant.
  TensorId offsets;  // Constant, from 0, and never decreasing.
  std::optional<TensorId> weights;
  bool mean = false;
};

enum class Function : std::uint8_t {
  kExp,
  kSigmoid,
  kTanh,
  kSilu,
  kGelu,
  kGeluTanh,
  kErf,
  kLog,
  kSin,
  kCos
};

// A function of each element, in fp32.
struct Activation {
  TensorId input;
  Function function;
};

struct Softmax {
  TensorId input;
};

// The result has the input's type.
struct Relu {
  TensorId input;
};

enum class Arithmetic : std::uint8_t {
  kAdd,
  kSub,
  kMul,
  kDiv,
  kMax,
  kMin,
  kQuotient,  // Rounded towards zero.

  // 1 or 0.
  kLess,
  kLessEqual,
  kEqual,

  // Of `a` alone, which `b` repeats.
  kAbs,
  kSqrt,
  kRound,
  kFloor,
  kCeil,
  kTrunc
};

constexpr bool keeps_integers(Arithmetic arithmetic) {
  return arithmetic != Arithmetic::kDiv && arithmetic != Arithmetic::kSqrt;
}

constexpr bool compares(Arithmetic arithmetic) {
  return arithmetic >= Arithmetic::kLess && arithmetic <= Arithmetic::kEqual;
}

// With NumPy's broadcasting. Two integers give a saturated int32 if the arithmetic keeps integers;
// all else is computed in fp32. The value is then converted to the result's type.
struct Binary {
  TensorId a;
  TensorId b;
  Arithmetic arithmetic;
};

// `a` where the condition is not 0, and `b` elsewhere. Broadcasting and types are as in Binary.
struct Where {
  TensorId condition;
  TensorId a;
  TensorId b;
};

// Over the last axis, in fp32.
struct LayerNorm {
  TensorId input;
  std::optional<TensorId> weight;
  std::optional<TensorId> bias;
  double epsilon = 1e-5;
  bool centred = true;  // Otherwise the mean is taken as 0, as rmsnorm does.
};

// input * scale, in the result's type. Integers are scaled in fp64, and floats in fp32.
struct Convert {
  TensorId input;
  double scale = 1;
};

// A maximum has the input's type; an average is fp32.
struct Pool {
  TensorId input;
  Window window;
  bool average = false;
  bool count_padding = true;  // Whether declared padding counts in an average's divisor.
};

struct Reshape {
  TensorId input;
};

// Axis i of the result is axis axes[i] of the input.
struct Transpose {
  TensorId input;
  std::vector<std::size_t> axes;
};

// On each axis, every step-th element from `first` on. The result's shape says how many.
struct Slice {
  TensorId input;
  std::vector<std::size_t> first;
  std::vector<std::size_t> step;
};

struct Concat {
  std::vector<TensorId> inputs;
  std::size_t axis = 0;
};

// Rotary positions of [..., T, D]: row t turns each pair of elements i and i + D / 2 by
// (position + t) * theta^(-2 i / D), in fp32.
struct Rope {
  // Divides the frequencies by `factor`. With `original_positions` it is Llama 3's: only pairs that
  // turn less than `low_freq_factor` times in so many positions are slowed fully, and those that
  // turn more than `high_freq_factor` times not at all.
  struct Scaling {
    double factor = 1;
    double low_freq_factor = 0;
    double high_freq_factor = 0;
    std::size_t original_positions = 0;
  };

  TensorId input;
  std::size_t position = 0;
  double theta = 10000;
  Scaling scaling;
};

// cache [..., S, D], with the rows from `position` on replaced by input [..., T, D] * scale.
struct Append {
  TensorId cache;
  TensorId input;
  std::size_t position = 0;
  double scale = 1;
};

// query [..., H, T, D] meets the first `length` rows of key [..., H / group, S, D] and of value,
// of which the queries are the last T. All three are rounded to bf16.
struct Attention {
  TensorId query;
  TensorId key;
  TensorId value;
  std::size_t length = 0;
  bool causal = true;
  std::size_t window = 0;  // The most keys that a causal query sees, or 0 for all.
  double scale = 1;
  double key_scale = 1;
  double value_scale = 1;
};

// The k largest or smallest of each row, or their positions. Of equal ones the first comes first,
// and a NaN comes before all numbers.
struct TopK {
  TensorId input;
  std::size_t k = 1;
  bool indices = false;
  bool largest = true;
};

// For each index, that row of table [rows, ...].
struct Embedding {
  TensorId table;
  TensorId indices;
};

// For each of experts [..., k], a row of input times that one of the weights [N, K], transposed.
// The input is [..., k, K], or [..., K] if the k share their row. Those k have to differ.
struct ExpertLinear {
  TensorId input;
  std::vector<TensorId> weights;
  TensorId experts;
};

// The host computes it from an ONNX model, between DRAM and DRAM.
struct Host {
  std::vector<TensorId> inputs;
  std::filesystem::path file;
};

}  // namespace op

using Operator =
    std::variant<op::Linear, op::Conv2d, op::Matmul, op::SparseReduce, op::EmbeddingBag,
                 op::Activation, op::Softmax, op::Relu, op::Binary, op::Where, op::LayerNorm,
                 op::Convert, op::Pool, op::Reshape, op::Transpose, op::Slice, op::Concat, op::Host,
                 op::Rope, op::Append, op::Attention, op::TopK, op::Embedding, op::ExpertLinear>;

}  // namespace lacuna
