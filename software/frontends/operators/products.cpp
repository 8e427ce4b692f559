#include <algorithm>
#include <array>

#include "models/arch/array_formats.h"
#include "software/frontends/operators/reader.h"

namespace lacuna {
namespace {

Inferred read_linear(OperatorReader& reader) {
  const Operand input = reader.operand("input");
  const Operand weight = reader.operand("weight");
  if (input.shape.empty()) {
    input.reject("the shape [..., K]");
  }
  const std::size_t depth = input.shape.back();
  if (weight.shape.size() != 2 || weight.shape[1] != depth) {
    weight.reject(fmt::format("the shape [N, {}], because {}", depth, input.description()));
  }
  Shape shape = input.shape;
  shape.back() = weight.shape[0];
  return {op::Linear{input.id, weight.id, read_epilogue(reader, input, weight, shape.back())},
          product_type(reader, input, weight), shape, depth};
}

Inferred read_matmul(OperatorReader& reader) {
  const Operand a = reader.operand("a");
  const Operand b = reader.operand("b");
  if (a.shape.size() < 2) {
    a.reject("the shape [..., M, K]");
  }
  const std::size_t depth = a.shape.back();
  if (b.shape.size() < 2 || b.shape.end()[-2] != depth) {
    b.reject(fmt::format("the shape [..., {}, N], because {}", depth, a.description()));
  }
  auto shape = broadcast(std::span(a.shape).first(a.shape.size() - 2),
                         std::span(b.shape).first(b.shape.size() - 2));
  if (!shape) {
    b.reject(fmt::format("leading axes that broadcast, because {}", a.description()));
  }
  shape->push_back(a.shape.end()[-2]);
  shape->push_back(b.shape.back());
  return {op::Matmul{a.id, b.id, read_epilogue(reader, a, b, b.shape.back())},
          product_type(reader, a, b), *shape, depth};
}

// A constant is given its operand's type, and is left out if it is 0.
std::optional<TensorId> read_zero_point(OperatorReader& reader, std::string_view key,
                                        const Operand& owner, std::size_t length, bool integers) {
  const auto field = reader.entry().find(key);
  if (!field) {
    return std::nullopt;
  }
  if (!integers || !is_byte_integer(owner.dtype)) {
    field->fail("a zero point needs a product of integers, and an int8 or uint8 operand; {}",
                owner.description());
  }
  const std::int64_t low = lowest_integer(owner.dtype);
  const std::int64_t high = highest_integer(owner.dtype);
  const auto in_own_type = [&](const Tensor& values) {
    Tensor codes = convert(values, owner.dtype);
    codes.shape = {codes.size()};
    return source_of(std::move(codes));
  };
  if (field->is_number()) {
    const Tensor number = Tensor::of(DType::kInt64, {1}, std::vector{field->whole(low, high)});
    return field->whole(low, high) == 0
               ? std::nullopt
               : std::optional(reader.add_constant(*field, key, in_own_type(number)).id);
  }
  const Operand zero = reader.operand(*field);
  const bool is_scalar = zero.shape.empty() && zero.is_weight();
  if (!is_scalar && zero.shape != Shape{1} && zero.shape != Shape{length}) {
    zero.reject(length > 1 ? fmt::format("the shape [1] or [{}]", length) : "the shape [1]");
  }
  if (!zero.is_weight()) {
    if (zero.dtype != owner.dtype) {
      zero.reject(fmt::format("the type of its operand, as {}", owner.description()));
    }
    return zero.id;
  }
  const Tensor values = convert(*zero.constant->dense(), DType::kInt64);
  const auto [least, most] = std::ranges::minmax(values.as<std::int64_t>());
  if (!is_integer(zero.dtype) || least < low || most > high) {
    zero.reject(fmt::format("integers from {} to {}, as {}", low, high, owner.description()));
  }
  const TensorId codes = reader.replace(zero, key, in_own_type(values)).id;
  return least == 0 && most == 0 ? std::nullopt : std::optional(codes);
}

}  // namespace

op::Epilogue read_epilogue(OperatorReader& reader, const Operand& input, const Operand& weight,
                           std::size_t outputs) {
  const Yaml& entry = reader.entry();
  const bool integers = multiplies_integers(input.dtype, weight.dtype);
  const bool is_matmul = entry.find("a").has_value();
  const char* input_key = is_matmul ? "a_zero_point" : "input_zero_point";
  const char* weight_key = is_matmul ? "b_zero_point" : "weight_zero_point";
  op::Epilogue epilogue{reader.optional_vector("bias", outputs),
                        reader.real("scale", 1),
                        reader.flag("relu", false),
                        reader.optional_vector("scales", outputs),
                        read_zero_point(reader, input_key, input, 1, integers),
                        read_zero_point(reader, weight_key, weight, outputs, integers)};
  if (epilogue.scales && entry.find("scale")) {
    entry.at("scale").fail("found both 'scale' and 'scales', expected one of them");
  }
  if (epilogue.weight_zero_point && weight.is_weight() &&
      !reader.spec(*epilogue.weight_zero_point).is_weight()) {
    entry.at(weight_key)
        .fail("the host packs {} without its zeros, so it has to know the zero point too",
              excerpt(weight.name));
  }
  if (const auto zero = entry.find("output_zero_point")) {
    const DType dtype = product_type(reader, input, weight);
    if (!is_byte_integer(dtype)) {
      zero->fail("the result is {}, expected 'dtype: int8' or 'dtype: uint8'", name_of(dtype));
    }
    epilogue.output_zero_point =
        static_cast<int>(zero->whole(lowest_integer(dtype), highest_integer(dtype)));
  }
  return epilogue;
}

// Stored workloads count on fp32 from uint8, so only a zero point makes that int32.
DType product_type(const OperatorReader& reader, const Operand& a, const Operand& b) {
  const bool has_zero_point = std::ranges::any_of(
      std::array{"input_zero_point", "weight_zero_point", "a_zero_point", "b_zero_point"},
      [&](const char* key) { return reader.entry().find(key).has_value(); });
  const bool is_signed = a.dtype != DType::kUint8 && b.dtype != DType::kUint8;
  const bool integers = multiplies_integers(a.dtype, b.dtype) && (is_signed || has_zero_point);
  return reader.result_type(integers ? DType::kInt32 : DType::kFp32);
}

std::span<const OperatorKind> product_operators() {
  static constexpr auto kKinds = std::to_array<OperatorKind>({
      {"linear", "input weight bias? scales? input_zero_point? weight_zero_point?",
       "scale:real relu:flag dtype:word output_zero_point:whole", read_linear},
      {"matmul", "a b bias? scales? a_zero_point? b_zero_point?",
       "scale:real relu:flag dtype:word output_zero_point:whole", read_matmul},
  });
  return kKinds;
}

}  // namespace lacuna
