#include "software/reference/chain.h"

#include <algorithm>
#include <cmath>

#include "software/reference/arithmetic.h"
#include "software/reference/indexing.h"
#include "software/reference/verify.h"

namespace lacuna::reference {
namespace {

Envelope rounded_to(DType dtype, const Envelope& allowed) {
  if (allowed.low == allowed.high && !allowed.nan && dtype != DType::kFp8E4m3) {
    const double value = round_to(dtype, allowed.low);
    return {value, value};
  }
  Envelope result = allowed.has_numbers() ? allowed.in_type(dtype) : allowed;
  return result.nan && is_integer(dtype)
             ? Envelope{std::min(result.low, 0.0), std::max(result.high, 0.0)}
             : result;
}

}  // namespace

bool is_link(const Layer& layer) {
  return std::holds_alternative<op::Binary>(layer.op) ||
         std::holds_alternative<op::Where>(layer.op) ||
         std::holds_alternative<op::Relu>(layer.op) ||
         std::holds_alternative<op::Convert>(layer.op) ||
         std::holds_alternative<op::Reshape>(layer.op);
}

FusedChain::FusedChain(const Inputs& inputs, const Layer* head, std::span<const Layer* const> links)
    : results_(links.size() + 1) {
  const auto& tensors = inputs.workload.tensors;
  std::vector<TensorId> inside{head != nullptr ? head->output : tensors.size()};
  shape_ = tensors[(head != nullptr ? head : links.front())->output].shape;
  head_dtype_ = head != nullptr ? tensors[head->output].dtype : DType::kFp32;
  const auto source_of = [&](TensorId tensor) {
    Source source{static_cast<std::size_t>(std::ranges::find(inside, tensor) - inside.begin())};
    if (source.result == inside.size()) {
      source.tensor = inputs[tensor];
      source.step = source.tensor->size() > 1 ? 1 : 0;
      if (source.step == 1 && source.tensor->size() != element_count(shape_)) {
        source.strides = broadcast_strides(source.tensor->shape(), shape_.size());
      }
    }
    return source;
  };
  for (const Layer* layer : links) {
    const auto* binary = std::get_if<op::Binary>(&layer->op);
    const TensorId first = binary != nullptr ? binary->a : layer->inputs.front();
    Link link{.a = source_of(first),
              .integers = is_integer(tensors[first].dtype),
              .dtype = tensors[layer->output].dtype};
    if (binary != nullptr) {
      link.arithmetic = binary->arithmetic;
      link.b = source_of(binary->b);
      link.saturates = link.integers &=
          is_integer(tensors[binary->b].dtype) && keeps_integers(link.arithmetic);
    } else if (const auto* where = std::get_if<op::Where>(&layer->op)) {
      link.condition = source_of(where->condition);
      link.a = source_of(where->a);
      link.b = source_of(where->b);
      link.integers = is_integer(tensors[where->a].dtype) && is_integer(tensors[where->b].dtype);
    } else if (const auto* convert = std::get_if<op::Convert>(&layer->op)) {
      link.number = convert->scale;
    } else if (std::holds_alternative<op::Relu>(layer->op)) {
      link.arithmetic = op::Arithmetic::kMax;
      link.number = 0;
    }
    links_.push_back(std::move(link));
    inside.push_back(layer->output);
  }
}

Envelope FusedChain::operator()(std::size_t index, const Envelope& head) const {
  results_[0] = rounded_to(head_dtype_, head);
  for (std::size_t link = 0; link < links_.size(); ++link) {
    const Link& next = links_[link];
    results_[link + 1] =
        rounded_to(next.dtype, next.condition ? choose(next, index) : follow(next, index));
  }
  return results_.back();
}

Envelope FusedChain::read(const Source& source, std::size_t index) const {
  if (!source.tensor) {
    return results_[source.result];
  }
  std::size_t offset = source.strides.empty() ? index * source.step : 0;
  for (std::size_t axis = source.strides.size(); axis-- > 0; index /= shape_[axis]) {
    offset += index % shape_[axis] * source.strides[axis];
  }
  return Envelope::exactly((*source.tensor)[offset]);
}

Envelope FusedChain::choose(const Link& link, std::size_t index) const {
  const Envelope condition = read(*link.condition, index);
  Envelope result{kInfinity, -kInfinity};
  const auto include = [&](const Source& source) {
    const Envelope branch =
        link.integers ? read(source, index) : rounded_to(DType::kFp32, read(source, index));
    result = {std::min(result.low, branch.low), std::max(result.high, branch.high),
              result.nan || branch.nan};
  };
  if (condition.nan || condition.low != 0 || condition.high != 0) {
    include(link.a);
  }
  if (condition.holds(0)) {
    include(*link.b);
  }
  return result;
}

// Each operation but equality is monotonic on either side of zero, so its ends are among these
// points. A comparison with NaN gives 0.
Envelope FusedChain::follow(const Link& link, std::size_t index) const {
  const Envelope a = read(link.a, index);
  const Envelope b = link.b ? read(*link.b, index) : Envelope::exactly(link.number);
  if (!a.has_numbers() || !b.has_numbers()) {
    return compares(link.arithmetic) ? Envelope{0, 0} : Envelope::only_nan();
  }
  const bool divides =
      link.arithmetic == op::Arithmetic::kDiv || link.arithmetic == op::Arithmetic::kQuotient;
  if (divides && b.holds(0) && !link.b->tensor) {
    return Envelope::anything();  // A zero of either sign is right.
  }
  Envelope result{kInfinity, -kInfinity, a.nan || b.nan};
  if (result.nan && compares(link.arithmetic)) {
    result = {0, 0};
  }
  const auto include = [&](double x, double y) {
    double value = link.integers ? apply_arithmetic(link.arithmetic, x, y)
                                 : apply_arithmetic<float>(link.arithmetic, x, y);
    value = link.saturates ? round_to(DType::kInt32, value) : value;
    result = {std::min(result.low, value), std::max(result.high, value),
              result.nan || std::isnan(value)};
  };
  if (a.low == a.high && b.low == b.high) {
    include(a.low, b.low);
    return result;
  }
  for (const double x : {a.low, a.high, std::clamp(0.0, a.low, a.high)}) {
    for (const double y : {b.low, b.high, std::clamp(0.0, b.low, b.high)}) {
      include(x, y);
    }
  }
  if (link.arithmetic == op::Arithmetic::kEqual) {
    include(std::clamp(b.low, a.low, a.high), std::clamp(a.low, b.low, b.high));
  }
  return result;
}

}  // namespace lacuna::reference
