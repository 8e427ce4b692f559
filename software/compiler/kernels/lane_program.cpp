#include "software/compiler/kernels/lane_program.h"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "software/compiler/kernels/activations.h"
#include "software/compiler/kernels/formula.h"

// Each step of a fused map is rounded as its operator would round it alone.
namespace lacuna::compiler {
namespace {

using work::Map;

constexpr std::size_t kLongestChain = 24;

class MapFormula {
 public:
  MapFormula(const Node& node, const Graph& graph, const std::vector<std::size_t>& inputs)
      : map_(*node.as<Map>()),
        wide_(std::ranges::any_of(map_.steps, &Map::Step::integers)),
        formula_(inputs.size() + (takes_power(map_.function) ? 1 : 0), wide_),
        inputs_(node.inputs.size(), {0.0}) {
    for (std::size_t place = 0; place < inputs.size(); ++place) {
      const DType dtype = moved_type(graph.values[node.inputs[inputs[place]]].dtype);
      inputs_[inputs[place]] = {formula_[place + (takes_power(map_.function) ? 1 : 0)],
                                wide_ || dtype != DType::kInt32 ? dtype : DType::kFp32};
    }
    if (map_.function && !takes_power(map_.function)) {
      function_ = {recipe_of(*map_.function).alone(inputs_[0].term), DType::kFp32};
    } else if (map_.function) {
      const auto after = recipe_of(*map_.function).after;
      function_ = {after != nullptr ? after(inputs_[0].term, formula_[0]) : formula_[0],
                   DType::kFp32};
    }
    for (const Map::Step& step : map_.steps) {
      const bool is_written =
          &step == &map_.steps.back() && step.dtype == graph.values[node.output].dtype;
      const Typed value = compute(step);
      steps_.push_back(is_written ? value : rounded(value, step.dtype));
    }
  }

  SharedProgram program(const Machine& machine) const {
    const bool runs = !(wide_ && map_.function) && (machine.vector.converts || !converts_);
    return runs ? formula_.program() : nullptr;
  }

 private:
  // With the narrowest type that is known to hold it, or fp64.
  struct Typed {
    Term term;
    DType dtype = DType::kFp64;
  };

  static bool holds(DType outer, DType inner) {
    if (outer == inner || inner == DType::kFp64 || bits_of(outer) <= bits_of(inner)) {
      return outer == inner;
    }
    return is_integer(inner) || !is_integer(outer);
  }

  Typed typed(const Map::Term& term, bool integers) const {
    switch (term.kind) {
      case Map::Term::Kind::kInput:
        return inputs_[term.index];
      case Map::Term::Kind::kFunction:
        return function_;
      case Map::Term::Kind::kStep:
        return steps_[term.index];
      case Map::Term::Kind::kNumber:
        break;
    }
    return {term.number, term.number == 0 ? DType::kInt8 : integers ? DType::kInt32 : DType::kFp32};
  }

  Typed rounded(Typed value, DType dtype) {
    if (holds(dtype, value.dtype)) {
      return value;
    }
    converts_ = true;
    return {step(conversion_to(dtype), value.term, value.term), dtype};
  }

  Typed compute(const Map::Step& from) {
    const auto operand = [&](const Map::Term& term) {
      return from.integers ? typed(term, true) : rounded(typed(term, false), DType::kFp32);
    };
    const Typed a = operand(from.a);
    if (!from.opcode) {
      return a;
    }
    const Typed b = from.b == from.a ? a : operand(from.b);
    if (from.opcode == Opcode::kWhere) {
      const Typed c = operand(from.c);
      const DType either = from.integers ? DType::kInt32 : DType::kFp32;
      return {Formula::step(Opcode::kWhere, a.term, b.term, c.term),
              holds(b.dtype, c.dtype) ? b.dtype : either};
    }
    const Term value = step(*from.opcode, a.term, b.term);
    if (from.opcode >= Opcode::kLess && from.opcode <= Opcode::kEqual) {
      return {value, DType::kInt8};
    }
    if ((from.opcode == Opcode::kMax || from.opcode == Opcode::kMin) && holds(a.dtype, b.dtype)) {
      return {value, a.dtype};
    }
    if (!from.integers) {
      return wide_ ? rounded({value}, DType::kFp32) : Typed{value, DType::kFp32};
    }
    if (from.saturates && !is_integer(from.dtype)) {  // An integer result saturates anyway.
      using Limits = std::numeric_limits<std::int32_t>;
      const Term number = from.opcode == Opcode::kQuotient  // In int32, 0 / 0 is 0.
                              ? Formula::step(Opcode::kWhere, a.term, value, 0.0)
                              : value;
      return {minimum(maximum(number, Limits::min()), Limits::max()), DType::kInt32};
    }
    return {value};
  }

  const Map& map_;
  const bool wide_;
  Formula formula_;
  std::vector<Typed> inputs_;
  Typed function_{0.0};
  std::vector<Typed> steps_;
  bool converts_ = false;
};

}  // namespace

MapProgram program_of(const Node& node, const Graph& graph, const Machine& machine) {
  const Map& map = *node.as<Map>();
  MapProgram result;
  for (std::size_t index = 0; index < node.inputs.size(); ++index) {
    const auto reads = [&](const Map::Step& step) {
      return step.a == Map::input(index) || step.b == Map::input(index) ||
             step.c == Map::input(index);
    };
    if (map.function != op::Function::kExp || index > 0 || std::ranges::any_of(map.steps, reads)) {
      result.inputs.push_back(index);
    }
  }
  if (map.steps.size() <= kLongestChain &&
      result.inputs.size() + (takes_power(map.function) ? 1 : 0) <= kVectorOperands) {
    result.program = MapFormula(node, graph, result.inputs).program(machine);
  }
  return result;
}

}  // namespace lacuna::compiler
