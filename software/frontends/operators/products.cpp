#include <array>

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
  return {op::Linear{input.id, weight.id, read_epilogue(reader, shape.back())},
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
  return {op::Matmul{a.id, b.id, read_epilogue(reader, b.shape.back())}, product_type(reader, a, b),
          *shape, depth};
}

}  // namespace

op::Epilogue read_epilogue(OperatorReader& reader, std::size_t outputs) {
  return {reader.optional_vector("bias", outputs), reader.real("scale", 1),
          reader.flag("relu", false)};
}

DType product_type(const OperatorReader& reader, const Operand& a, const Operand& b) {
  const bool integers = a.dtype == DType::kInt8 && b.dtype == DType::kInt8;
  return reader.result_type(integers ? DType::kInt32 : DType::kFp32);
}

std::span<const OperatorKind> product_operators() {
  static constexpr auto kKinds = std::to_array<OperatorKind>({
      {"linear", "input weight bias?", "scale:real relu:flag dtype:word", read_linear},
      {"matmul", "a b bias?", "scale:real relu:flag dtype:word", read_matmul},
  });
  return kKinds;
}

}  // namespace lacuna
