#include "software/compiler/passes/constant_channels.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lacuna::compiler {
namespace {

using work::Map;

std::vector<double> as_numbers(const Tensor& tensor) {
  const Tensor wide = convert(tensor, DType::kFp64);
  return {wide.as<double>().begin(), wide.as<double>().end()};
}

std::vector<double> rounded_to(DType dtype, const std::vector<double>& numbers) {
  return as_numbers(convert(Tensor::of(DType::kFp64, {numbers.size()}, numbers), dtype));
}

double evaluate(op::Function function, double x) {
  const auto logistic = [](double value) { return 1 / (1 + std::exp(-value)); };
  switch (function) {
    case op::Function::kExp:
      return std::exp(x);
    case op::Function::kSigmoid:
      return logistic(x);
    case op::Function::kTanh:
      return std::tanh(x);
    case op::Function::kSilu:
      return x * logistic(x);
    case op::Function::kGelu:
      return x * std::erfc(-x / std::numbers::sqrt2) / 2;
    case op::Function::kErf:
      return std::erf(x);
    case op::Function::kLog:
      return std::log(x);
    case op::Function::kSin:
      return std::sin(x);
    case op::Function::kCos:
      return std::cos(x);
    case op::Function::kGeluTanh:
      break;
  }
  return x *
         logistic(2 * std::numbers::sqrt2 * std::numbers::inv_sqrtpi * (x + 0.044715 * x * x * x));
}

template <class Number>
double evaluate(std::optional<Opcode> opcode, Number a, Number b) {
  if (!opcode || std::isnan(a)) {
    return a;
  }
  switch (*opcode) {
    case Opcode::kAdd:
      return a + b;
    case Opcode::kSub:
      return a - b;
    case Opcode::kMul:
      return a * b;
    case Opcode::kDiv:
      return a / b;
    default:
      return (opcode == Opcode::kMax ? a > b : a < b) ? a : b;
  }
}

// One number for each channel, if the weight varies along nothing else.
std::optional<std::vector<double>> along_channels(const Value& weight, std::size_t behind,
                                                  std::size_t channels) {
  const std::size_t rank = weight.view.rank();
  if (!weight.is_weight() ||
      weight.view.elements() != (rank >= behind ? weight.shape()[rank - behind] : 1)) {
    return std::nullopt;
  }
  std::vector<double> numbers = numbers_of(weight);
  numbers.resize(channels, numbers.front());
  return numbers;
}

}  // namespace

std::vector<double> numbers_of(const Value& weight) {
  return as_numbers(*prepared(weight, row_major(weight.view.rank())));
}

std::vector<double> outputs_without_weights(const Node& node, const Graph& graph) {
  const auto& product = *node.as<work::Product>();
  const ValueId bias = node.inputs[work::Product::kBias];
  std::vector<double> outputs =
      bias == kNone ? std::vector<double>(product.dense_outputs) : numbers_of(graph.values[bias]);
  const bool integers = is_integer(product.dtype);
  for (double& output : outputs) {
    output = integers ? output * product.scale
                      : static_cast<float>(output) * static_cast<float>(product.scale);
    output = product.relu ? std::max(output, 0.0) : output;
  }
  return rounded_to(graph.values[node.output].dtype, outputs);
}

std::optional<std::vector<double>> channels_after(const Node& node, const Graph& graph,
                                                  ValueId from, std::size_t axis,
                                                  std::vector<double> constants) {
  const Value& result = graph.values[node.output];
  if (const auto* pool = node.as<work::Pool>()) {
    // Padding changes an average, and a window may lie wholly in it.
    const op::Window& window = pool->window;
    const bool padded = window.padding_before != op::Window{}.padding_before ||
                        window.padding_after != op::Window{}.padding_after;
    const bool always_inside =
        window.dilation == op::Window{}.dilation &&
        std::max(window.padding_before[0], window.padding_after[0]) < window.size[0] &&
        std::max(window.padding_before[1], window.padding_after[1]) < window.size[1];
    return axis == 1 && always_inside && !(pool->average && padded)
               ? std::optional(rounded_to(result.dtype, constants))
               : std::nullopt;
  }
  const auto* map = node.as<Map>();
  if (map == nullptr || result.shape()[axis] != constants.size()) {
    return std::nullopt;
  }
  // Constants are followed only through the arithmetic that evaluate() knows.
  if (!map->function && map->steps.front().opcode > Opcode::kMin) {
    return std::nullopt;
  }
  std::vector<std::vector<double>> inputs;
  for (const ValueId input : node.inputs) {
    const auto numbers =
        input == from
            ? constants
            : along_channels(graph.values[input], result.view.rank() - axis, constants.size());
    if (!numbers) {
      return std::nullopt;
    }
    inputs.push_back(*numbers);
  }
  for (std::size_t channel = 0; channel < constants.size(); ++channel) {
    if (map->function) {
      constants[channel] = evaluate(*map->function, static_cast<float>(constants[channel]));
      continue;
    }
    const Map::Step& step = map->steps.front();
    const auto term = [&](const Map::Term& each) {
      return each.kind == Map::Term::Kind::kNumber ? each.number : inputs[each.index][channel];
    };
    const double value = step.integers ? evaluate<double>(step.opcode, term(step.a), term(step.b))
                                       : evaluate<float>(step.opcode, term(step.a), term(step.b));
    constants[channel] = step.saturates ? std::clamp(value, -0x1p31, 0x1p31 - 1) : value;
  }
  return rounded_to(result.dtype, constants);
}

}  // namespace lacuna::compiler
