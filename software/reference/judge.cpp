#include "software/reference/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "models/arch/vectorised.h"

namespace lacuna::reference {
namespace {

std::string spell_number(DType dtype, double value) {
  return is_integer(dtype) ? fmt::format("{}", static_cast<long long>(value))
                           : fmt::format("{}", static_cast<float>(value));
}

std::string spell_range(DType dtype, const Envelope& allowed) {
  std::string nan = spell_number(dtype, round_to(dtype, NAN));
  const Envelope range = allowed.in_type(dtype);
  if (!range.has_numbers()) {
    return nan;
  }
  std::string text = spell_number(dtype, range.low);
  if (range.high != range.low) {
    text += " to " + spell_number(dtype, range.high);
  }
  return range.nan ? text + " or " + nan : text;
}

// False too if a value is not finite.
LACUNA_VECTORISED bool are_near(const float* found, std::span<const double> values, double relative,
                                double absolute) {
  std::size_t near = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double margin = relative * std::abs(values[i]) + absolute;
    const int above = values[i] - margin <= found[i];  // With && it would not be vectorised.
    const int below = found[i] <= values[i] + margin;
    near += above & below;
  }
  return near == values.size();
}

}  // namespace

bool Judge::accepts_rounded(std::size_t index, const Envelope& allowed) const {
  const DType dtype = result_.dtype();
  const double value = result_[index];
  const Envelope range = allowed.in_type(dtype);
  if (range.holds(value)) {
    return true;
  }
  return range.nan && (is_integer(dtype) ? value == 0 : std::isnan(value));
}

template <class T>
void Judge::expect_integers(std::size_t first, std::size_t stride, std::span<const double> values) {
  const std::span<const T> found = result_.tensor().as<T>();
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (const std::size_t index = first + i * stride;
        found[index] != values[i] && found[index] != round_to_integer<T>(values[i])) {
      expect(index, values[i]);
    }
  }
}

void Judge::expect_each(std::size_t first, std::size_t stride, std::span<const double> values) {
  if (chain_ == nullptr && result_.dtype() == DType::kInt32) {
    return expect_integers<std::int32_t>(first, stride, values);
  }
  if (chain_ == nullptr && result_.dtype() == DType::kInt8) {
    return expect_integers<std::int8_t>(first, stride, values);
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    expect(first + i * stride, values[i]);
  }
}

void Judge::expect_near(std::size_t first, std::span<const double> values, double relative,
                        double absolute) {
  if (chain_ == nullptr && result_.dtype() == DType::kFp32 &&
      are_near(&result_.tensor().as<float>()[first], values, relative, absolute)) {
    return;
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    expect(first + i, Envelope::exactly(values[i]).widened(relative, absolute));
  }
}

void Judge::count_wrong(std::size_t index, const Envelope& allowed) {
  if (wrong_++ == 0 || index < first_index_) {
    first_index_ = index;
    first_allowed_ = chain_ != nullptr ? (*chain_)(index, allowed) : allowed;
  }
}

void Judge::expect_as_in(const Operand& other, std::size_t first, std::size_t end) {
  const std::size_t width = size_of(other.dtype());
  const auto bytes = [&](const Operand& operand) {
    return operand.tensor().bytes.begin() + first * width;
  };
  if (chain_ == nullptr && other.dtype() == result_.dtype() &&
      std::equal(bytes(other), bytes(other) + (end - first) * width, bytes(result_))) {
    return;
  }
  for (std::size_t index = first; index < end; ++index) {
    expect(index, other[index]);
  }
}

std::optional<std::string> Judge::complaint(const std::string& tensor_name) const {
  if (wrong_ == 0) {
    return std::nullopt;
  }
  Shape position = shape();
  std::size_t rest = first_index_;
  for (std::size_t axis = position.size(); axis-- > 0;) {
    position[axis] = rest % shape()[axis];
    rest /= shape()[axis];
  }
  return fmt::format("{}[{}] is {}, expected {} (wrong: {} of {} elements)", tensor_name,
                     fmt::join(position, ", "),
                     spell_number(result_.dtype(), result_[first_index_]),
                     spell_range(result_.dtype(), first_allowed_), wrong_, size());
}

}  // namespace lacuna::reference
