#include "software/graph/exact_integers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <variant>
#include <vector>

#include "models/arch/array_formats.h"
#include "models/arch/errors.h"

namespace lacuna {
namespace {

constexpr double kLargestInt32 = std::numeric_limits<std::int32_t>::max();
constexpr double kUnbounded = std::numeric_limits<double>::infinity();

// The type holds every integer up to this magnitude.
constexpr double exact_up_to(DType dtype) {
  return dtype == DType::kBf16 ? 0x1p8 : dtype == DType::kFp32 ? 0x1p24 : kLargestInt32;
}

constexpr bool is_narrow_integer(DType dtype) { return is_integer(dtype) && bits_of(dtype) <= 8; }

constexpr double largest_magnitude(DType dtype) {
  return is_narrow_integer(dtype)
             ? static_cast<double>(std::max(-lowest_integer(dtype), highest_integer(dtype)))
             : 0x1p31;
}

// Each operator() notes the doubts about one kind of layer, and returns a bound on the magnitude of
// its result.
class IntegerBounds {
 public:
  explicit IntegerBounds(Workload& workload)
      : workload_(workload), bounds_(workload.tensors.size()) {}

  void add(Layer& layer) {
    layer_ = &layer;
    const double result = std::visit(*this, layer.op);
    bounds_[layer.output] = std::min(largest_magnitude(type_of(layer.output)), std::ceil(result));
  }

  double operator()(const op::Linear& op) { return product(op.input, op.weight, op.epilogue); }
  double operator()(const op::Conv2d& op) { return product(op.input, op.weight, op.epilogue); }
  double operator()(const op::Matmul& op) { return product(op.a, op.b, op.epilogue); }

  // A table may be too large to make whole, so the audit looks at the rows that are read.
  double operator()(const op::SparseReduce& op) {
    doubt_result_if(integer(op.matrix) || integer(op.input));
    return kUnbounded;
  }

  double operator()(const op::EmbeddingBag& op) {
    const auto look_ups = static_cast<double>(element_count(workload_.tensors[op.indices].shape));
    const bool small = largest_magnitude(type_of(op.table)) * look_ups <= exact_up_to(DType::kFp32);
    doubt_result_if(op.weights ? integer(op.table) || integer(*op.weights)
                               : integer(op.table) && !small);
    return kUnbounded;
  }

  double operator()(const op::Activation& /*op*/) { return take_all_as(DType::kFp32); }
  double operator()(const op::Softmax& /*op*/) { return take_all_as(DType::kFp32); }
  double operator()(const op::LayerNorm& /*op*/) { return take_all_as(DType::kFp32); }
  double operator()(const op::Rope& /*op*/) { return take_all_as(DType::kFp32); }
  double operator()(const op::Attention& /*op*/) { return take_all_as(DType::kBf16); }

  double operator()(const op::ExpertLinear& op) {
    for (const TensorId weight : op.weights) {
      take_as(DType::kBf16, weight);
    }
    take_as(DType::kInt32, op.experts);
    return kUnbounded;
  }

  double operator()(const op::Append& op) {
    const double most = select();
    return op.scale == 1 ? most : kUnbounded;
  }

  double operator()(const op::TopK& op) {
    const double most = select();
    return op.indices ? static_cast<double>(workload_.tensors[op.input].shape.back() - 1) : most;
  }

  double operator()(const op::Embedding& op) {
    take_as(DType::kInt32, op.table);
    return bound(op.table);
  }

  double operator()(const op::Binary& op) {
    const DType result = type_of(layer_->output);
    if (!integer(op.a) || !integer(op.b) || !keeps_integers(op.arithmetic)) {
      doubt_result_if(result == DType::kInt32 && (integer(op.a) || integer(op.b)));
      return take_all_as(DType::kFp32);
    }
    take_all_as(DType::kInt32);
    if (op.arithmetic == op::Arithmetic::kMax || op.arithmetic == op::Arithmetic::kMin) {
      return std::max(bound(op.a), bound(op.b));
    }
    if (compares(op.arithmetic)) {
      return 1;
    }
    if (op.arithmetic == op::Arithmetic::kQuotient || op.arithmetic >= op::Arithmetic::kAbs) {
      const bool divides = op.arithmetic == op::Arithmetic::kQuotient;  // Perhaps by zero.
      doubt_result_if(!is_narrow_integer(result) && (divides || bound(op.a) > kLargestInt32));
      return divides ? kUnbounded : bound(op.a);
    }
    const double most = op.arithmetic == op::Arithmetic::kMul ? bound(op.a) * bound(op.b)
                                                              : bound(op.a) + bound(op.b);
    doubt_result_if(most > kLargestInt32 && result != DType::kInt8);
    return most;
  }

  double operator()(const op::Where& op) {
    take_as(DType::kInt32, op.condition);
    for (const TensorId branch : {op.a, op.b}) {
      take_as(integer(op.a) && integer(op.b) ? DType::kInt32 : DType::kFp32, branch);
    }
    return std::max(bound(op.a), bound(op.b));
  }

  double operator()(const op::Convert& op) {
    if (!integer(op.input)) {
      return kUnbounded;
    }
    take_all_as(DType::kInt32);
    const double most = bound(op.input) * std::abs(op.scale);
    doubt_result_if(most > kLargestInt32 && type_of(layer_->output) == DType::kInt32);
    return most;
  }

  double operator()(const op::Pool& op) {
    const double most = select();
    doubt_result_if(op.average && integer(op.input) && most > exact_up_to(DType::kFp32));
    // A dilated window may fall wholly in the padding, and then gives the least of its type.
    return op.window.dilation == op::Window{}.dilation ? most : kUnbounded;
  }

  double operator()(const op::Host& /*op*/) { return take_all_as(DType::kInt32); }
  double operator()(const op::Relu& /*op*/) { return select(); }
  double operator()(const op::Reshape& /*op*/) { return select(); }
  double operator()(const op::Transpose& /*op*/) { return select(); }
  double operator()(const op::Slice& /*op*/) { return select(); }
  double operator()(const op::Concat& /*op*/) { return select(); }

 private:
  DType type_of(TensorId tensor) const { return workload_.tensors[tensor].dtype; }
  bool integer(TensorId tensor) const { return is_integer(type_of(tensor)); }

  // The values of narrow constants, which are most weights, are not made for this.
  double bound(TensorId tensor) {
    const TensorSpec& spec = workload_.tensors[tensor];
    if (!integer(tensor) || is_narrow_integer(spec.dtype)) {
      return integer(tensor) ? largest_magnitude(spec.dtype) : kUnbounded;
    }
    if (!bounds_[tensor]) {
      const Tensor values = convert(*spec.constant->dense(), DType::kFp64);
      spec.constant->release();
      bounds_[tensor] = 0;
      for (const double value : values.as<double>()) {
        bounds_[tensor] = std::max(*bounds_[tensor], std::abs(value));
      }
    }
    return *bounds_[tensor];
  }

  void take_as(DType dtype, TensorId tensor) {
    TensorSpec& spec = workload_.tensors[tensor];
    if (!integer(tensor) || spec.dtype == dtype || bound(tensor) <= exact_up_to(dtype)) {
      return;
    }
    if (spec.constant) {
      expect_unchanged(workload_, *layer_, {tensor, dtype}, *spec.constant->dense());
      spec.constant->release();
    } else {
      layer_->doubts.operands.push_back({tensor, dtype});
      spec.watched = true;
    }
  }

  double take_all_as(DType dtype) {
    for (const TensorId tensor : layer_->inputs) {
      take_as(dtype, tensor);
    }
    return kUnbounded;
  }

  // For a result that is made of its operands' elements.
  double select() {
    take_all_as(DType::kInt32);
    double most = 0;
    for (const TensorId tensor : layer_->inputs) {
      most = std::max(most, bound(tensor));
    }
    return most;
  }

  double product(TensorId a, TensorId b, const op::Epilogue& epilogue) {
    const bool int8 = multiplies_integers(type_of(a), type_of(b));
    take_as(DType::kBf16, a);
    take_as(DType::kBf16, b);
    if (epilogue.bias) {
      take_as(int8 ? DType::kInt32 : DType::kFp32, *epilogue.bias);
    }
    if (epilogue.scales) {
      take_as(DType::kFp32, *epilogue.scales);
    }
    if (!integer(a) || !integer(b)) {
      return kUnbounded;
    }
    const std::uint64_t depth =
        layer_->dense_macs / element_count(workload_.tensors[layer_->output].shape);
    const double sum = static_cast<double>(depth) * (epilogue.input_zero_point ? 255 : bound(a)) *
                       (epilogue.weight_zero_point ? 255 : bound(b));
    const double biased = sum + (epilogue.bias ? bound(*epilogue.bias) : 0);
    const double scale = epilogue.scales ? kUnbounded : std::abs(epilogue.scale);
    const double scaled = scale == 0 || biased == 0 ? 0 : biased * scale;
    const bool may_saturate = type_of(layer_->output) == DType::kInt32 && scaled > kLargestInt32;
    doubt_result_if(int8 ? sum > kLargestInt32 || may_saturate
                         : std::max(biased, scaled) > exact_up_to(DType::kFp32));
    return scaled + std::abs(epilogue.output_zero_point);
  }

  void doubt_result_if(bool doubtful) {
    if (doubtful) {
      layer_->doubts.result = true;
      workload_.tensors[layer_->output].watched = true;
      for (const TensorId tensor : layer_->inputs) {
        workload_.tensors[tensor].watched = !workload_.tensors[tensor].constant;
      }
    }
  }

  Workload& workload_;
  Layer* layer_ = nullptr;
  std::vector<std::optional<double>> bounds_;  // By tensor; a constant's once it is needed.
};

}  // namespace

void find_integer_doubts(Workload& workload) {
  IntegerBounds bounds(workload);
  for (Layer& layer : workload.layers) {
    bounds.add(layer);
  }
}

bool survives_as(DType dtype, double integer) {
  if (integer < -kLargestInt32 - 1 || integer > kLargestInt32) {
    return false;
  }
  const auto fp32 = static_cast<float>(integer);
  return dtype == DType::kInt32 ||
         (dtype == DType::kBf16 ? from_bf16(to_bf16(fp32)) : fp32) == integer;
}

void expect_unchanged(const Workload& workload, const Layer& layer, Rounding rounding,
                      const Tensor& values) {
  const Tensor wide = convert(values, DType::kInt64);
  const auto integers = wide.as<std::int64_t>();
  const auto changed = std::ranges::find_if(
      integers, [&](double value) { return !survives_as(rounding.dtype, value); });
  if (changed != integers.end()) {
    refuse_operand(workload, layer, rounding, changed - integers.begin(), *changed);
  }
}

void refuse_operand(const Workload& workload, const Layer& layer, Rounding rounding,
                    std::size_t index, long double value) {
  const bool held = survives_as(DType::kInt32, static_cast<double>(value));
  throw InputError("layer '{}' ({}): {} is {:.0f}, which {}. {}", layer.name, layer.op_name,
                   name_of_element(workload.tensors[rounding.operand], index), value,
                   held ? fmt::format("the operator would round to {}; convert it first if that "
                                      "is meant",
                                      name_of(rounding.dtype))
                        : "is beyond int32, the hardware's widest integer",
                   kExactIntegersRule);
}

void refuse_result(const Workload& workload, const Layer& layer, std::size_t index,
                   long double exact, double found) {
  throw InputError("layer '{}' ({}): {} should be {:.20g}, but the hardware gives {:.20g}. {}",
                   layer.name, layer.op_name,
                   name_of_element(workload.tensors[layer.output], index), exact, found,
                   kExactIntegersRule);
}

std::string name_of_element(const TensorSpec& tensor, std::size_t index) {
  Shape position = tensor.shape;
  for (std::size_t axis = position.size(); axis-- > 0; index /= tensor.shape[axis]) {
    position[axis] = index % tensor.shape[axis];
  }
  return tensor.name + describe(position);
}

}  // namespace lacuna
