#include <array>
#include <limits>

#include "software/frontends/operators/reader.h"

namespace lacuna {
namespace {

template <op::Function kFunction>
Inferred read_activation(OperatorReader& reader) {
  const Operand input = reader.operand("input");
  return {op::Activation{input.id, kFunction}, DType::kFp32, input.shape};
}

Inferred read_gelu(OperatorReader& reader) {
  const auto approximate = reader.entry().find("approximate");
  if (approximate && approximate->choice(split_words("none tanh false true")) % 2 == 1) {
    return read_activation<op::Function::kGeluTanh>(reader);
  }
  return read_activation<op::Function::kGelu>(reader);
}

Operand read_rows(OperatorReader& reader) {
  Operand input = reader.operand("input");
  if (input.shape.empty()) {
    input.reject("at least one axis");
  }
  return input;
}

Inferred read_softmax(OperatorReader& reader) {
  const Operand input = read_rows(reader);
  reader.expect_last_axis(input.shape.size());
  return {op::Softmax{input.id}, DType::kFp32, input.shape};
}

Inferred read_relu(OperatorReader& reader) {
  const Operand input = reader.operand("input");
  return {op::Relu{input.id}, moved_type(input.dtype), input.shape};
}

template <bool kCentred>
Inferred read_norm(OperatorReader& reader) {
  const Operand input = read_rows(reader);
  op::LayerNorm norm{input.id, reader.optional_vector("weight", input.shape.back()),
                     reader.optional_vector("bias", input.shape.back())};
  norm.centred = kCentred;
  norm.epsilon = reader.real("epsilon", kCentred ? norm.epsilon : 1e-6);
  if (norm.epsilon < 0) {
    reader.entry().at("epsilon").reject("a number that is not negative");
  }
  return {norm, DType::kFp32, input.shape};
}

Inferred read_convert(OperatorReader& reader) {
  const Operand input = reader.operand("input");
  return {op::Convert{input.id, reader.real("scale", 1)},
          reader.result_type(hardware_type(input.dtype)), input.shape};
}

// As in NumPy, 2 beside integers is an integer, and 2.0 is not.
Operand number_operand(OperatorReader& reader, std::string_view key, const Operand& other) {
  const Yaml field = reader.entry().at(key);
  const Shape shape(other.shape.empty() ? 0 : 1, 1);
  using Limits = std::numeric_limits<std::int32_t>;
  const bool integer = is_integer(other.dtype) && field.is_integer();
  const double value =
      integer ? static_cast<double>(field.whole(Limits::min(), Limits::max())) : field.real();
  // The hardware holds fp64 as fp32, but an integer result is held to the number as written.
  const DType real = is_integer(other.dtype) ? DType::kFp64 : DType::kFp32;
  return reader.add_constant(
      field, key,
      converted(source_of(Tensor::of(DType::kFp64, shape, std::vector{value})),
                integer ? DType::kInt32 : real));
}

template <op::Arithmetic kArithmetic>
Inferred read_unary(OperatorReader& reader) {
  const Operand input = reader.operand("input");
  const bool integers = is_integer(input.dtype) && keeps_integers(kArithmetic);
  return {op::Binary{input.id, input.id, kArithmetic},
          reader.result_type(integers ? DType::kInt32 : DType::kFp32), input.shape};
}

Inferred read_where(OperatorReader& reader) {
  const Operand condition = reader.operand("condition");
  const bool b_leads = reader.entry().at("a").is_number();
  const auto branch = [&](std::string_view key, const Operand& other) {
    return reader.entry().at(key).is_number() ? number_operand(reader, key, other)
                                              : reader.operand(key);
  };
  const Operand first = branch(b_leads ? "b" : "a", condition);
  const Operand second = branch(b_leads ? "a" : "b", first);
  Shape shape = condition.shape;
  for (const Operand* operand : {&first, &second}) {
    const auto wider = broadcast(shape, operand->shape);
    if (!wider) {
      operand->reject(fmt::format("a shape that broadcasts with {}", describe(shape)));
    }
    shape = *wider;
  }
  const bool integers = is_integer(first.dtype) && is_integer(second.dtype);
  return {b_leads ? op::Where{condition.id, second.id, first.id}
                  : op::Where{condition.id, first.id, second.id},
          reader.result_type(integers ? DType::kInt32 : DType::kFp32), shape};
}

template <op::Arithmetic kArithmetic, bool kMirrored = false>
Inferred read_binary(OperatorReader& reader) {
  const bool a_is_number = reader.entry().at("a").is_number();
  const bool b_is_number = reader.entry().at("b").is_number();
  if (a_is_number && b_is_number) {
    reader.entry().fail("found two numbers, expected a tensor as 'a' or 'b'");
  }
  const Operand tensor = reader.operand(a_is_number ? "b" : "a");
  const Operand other = a_is_number || b_is_number
                            ? number_operand(reader, a_is_number ? "a" : "b", tensor)
                            : reader.operand("b");
  const auto shape = broadcast(tensor.shape, other.shape);
  if (!shape) {
    other.reject(fmt::format("a shape that broadcasts, because {}", tensor.description()));
  }
  const bool integers =
      is_integer(tensor.dtype) && is_integer(other.dtype) && keeps_integers(kArithmetic);
  const DType natural = integers ? DType::kInt32 : DType::kFp32;
  return {a_is_number != kMirrored ? op::Binary{other.id, tensor.id, kArithmetic}
                                   : op::Binary{tensor.id, other.id, kArithmetic},
          reader.result_type(compares(kArithmetic) ? DType::kInt8 : natural), *shape};
}

}  // namespace

std::span<const OperatorKind> elementwise_operators() {
  static constexpr auto kKinds = std::to_array<OperatorKind>({
      {"exp", "input", "", read_activation<op::Function::kExp>},
      {"sigmoid", "input", "", read_activation<op::Function::kSigmoid>},
      {"tanh", "input", "", read_activation<op::Function::kTanh>},
      {"silu", "input", "", read_activation<op::Function::kSilu>},
      {"gelu", "input", "approximate:word", read_gelu},
      {"erf", "input", "", read_activation<op::Function::kErf>},
      {"log", "input", "", read_activation<op::Function::kLog>},
      {"sin", "input", "", read_activation<op::Function::kSin>},
      {"cos", "input", "", read_activation<op::Function::kCos>},
      {"softmax", "input", "axis:whole", read_softmax},
      {"relu", "input", "", read_relu},
      {"layernorm", "input weight? bias?", "epsilon:real", read_norm<true>},
      {"rmsnorm", "input weight?", "epsilon:real", read_norm<false>},
      {"convert", "input", "dtype:word scale:real", read_convert},
      {"add", "a b", "dtype:word", read_binary<op::Arithmetic::kAdd>, true},
      {"sub", "a b", "dtype:word", read_binary<op::Arithmetic::kSub>, true},
      {"mul", "a b", "dtype:word", read_binary<op::Arithmetic::kMul>, true},
      {"div", "a b", "dtype:word", read_binary<op::Arithmetic::kDiv>, true},
      {"max", "a b", "dtype:word", read_binary<op::Arithmetic::kMax>, true},
      {"min", "a b", "dtype:word", read_binary<op::Arithmetic::kMin>, true},
      {"quotient", "a b", "dtype:word", read_binary<op::Arithmetic::kQuotient>, true},
      {"less", "a b", "dtype:word", read_binary<op::Arithmetic::kLess>, true},
      {"less_equal", "a b", "dtype:word", read_binary<op::Arithmetic::kLessEqual>, true},
      {"greater", "a b", "dtype:word", read_binary<op::Arithmetic::kLess, true>, true},
      {"greater_equal", "a b", "dtype:word", read_binary<op::Arithmetic::kLessEqual, true>, true},
      {"equal", "a b", "dtype:word", read_binary<op::Arithmetic::kEqual>, true},
      {"where", "condition a b", "dtype:word", read_where, true},
      {"abs", "input", "dtype:word", read_unary<op::Arithmetic::kAbs>},
      {"sqrt", "input", "dtype:word", read_unary<op::Arithmetic::kSqrt>},
      {"round", "input", "dtype:word", read_unary<op::Arithmetic::kRound>},
      {"floor", "input", "dtype:word", read_unary<op::Arithmetic::kFloor>},
      {"ceil", "input", "dtype:word", read_unary<op::Arithmetic::kCeil>},
      {"trunc", "input", "dtype:word", read_unary<op::Arithmetic::kTrunc>},
  });
  return kKinds;
}

}  // namespace lacuna
