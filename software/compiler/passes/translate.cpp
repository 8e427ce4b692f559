#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <string_view>

#include <numeric>
#include "models/arch/array_formats.h"
#include "models/arch/errors.h"
#include "software/base/text.h"
#include "software/compiler/passes/passes.h"
#include "software/graph/source.h"
#include "software/graph/tables.h"
#include "software/graph/zero_points.h"

namespace lacuna::compiler {
namespace {

class Translation {
 public:
  Translation(const Workload& workload, const Machine& machine, bool inputs_are_final)
      : workload_(workload),
        machine_(machine),
        inputs_are_final_(inputs_are_final),
        values_(workload.tensors.size(), kNone) {
    for (TensorId tensor = 0; tensor < values_.size(); ++tensor) {
      if (spec(tensor).constant && spec(tensor).role != Role::kWeight) {
        graph_.arguments.push_back(values_[tensor] = value_of(tensor, spec(tensor).dtype));
      }
    }
    for (const Layer& layer : workload.layers) {
      located([&] { return fmt::format("layer '{}'", layer.name); }, [&] { add(layer); });
    }
    for (TensorId tensor = 0; tensor < values_.size(); ++tensor) {
      if (const auto update = spec(tensor).update) {
        graph_.updates.push_back({values_[tensor], result(*update)});
      }
    }
    for (const TensorId tensor : workload.outputs) {
      graph_.outputs.push_back(result(workload.final_value(tensor)));
    }
    graph_.folded_bias.resize(workload.layers.size());
  }

  Graph take() { return std::move(graph_); }

 private:
  using Map = work::Map;
  using Product = work::Product;

  const TensorSpec& spec(TensorId tensor) const { return workload_.tensors[tensor]; }

  ValueId value_of(TensorId tensor, DType dtype) {
    const TensorSpec& from = spec(tensor);
    const Array array{dtype, {from.shape}};
    return graph_.add(Value{
        array, from.name, from.constant, from.role, {}, false, nullptr, nullptr, from.quantised});
  }

  ValueId result(TensorId tensor) {
    const ValueId value = operand(tensor, spec(tensor).dtype);
    graph_.values[value].kept = true;
    return value;
  }

  // The host converts a weight, and the vector unit anything else.
  ValueId operand(std::optional<TensorId> tensor, DType dtype) {
    if (!tensor) {
      return kNone;
    }
    const ValueId own = values_[*tensor];
    if (own == kNone) {
      return value_of(*tensor, dtype);
    }
    const TensorSpec& from = spec(*tensor);
    if (from.dtype == dtype) {
      return own;
    }
    const Array array{dtype, {from.shape}};
    const ValueId converted =
        graph_.add(Value{array, fmt::format("{}.{}", from.name, name_of(dtype))});
    const Map::Step step{.dtype = dtype, .integers = is_integer(from.dtype)};
    graph_.nodes.push_back({Map{.steps{step}}, {own}, converted, layer_});
    return converted;
  }

  ValueId operand(std::optional<TensorId> tensor) {
    return tensor ? operand(tensor, moved_type(spec(*tensor).dtype)) : kNone;
  }

  void add(const Layer& layer) {
    output_ = &spec(layer.output);
    Node node = std::visit([&](const auto& op) { return node_of(op); }, layer.op);
    node.output = values_[layer.output] = value_of(layer.output, output_->dtype);
    node.layer = layer_;
    graph_.values[node.output].layers = node.layers = {node.layer};
    graph_.values[node.output].kept = output_->watched || node.is<work::Host>();
    graph_.nodes.push_back(std::move(node));
    graph_.layer_names.push_back(layer.name);
    if (graph_.nodes.back().is<Product>() && !is_result_type(output_->dtype)) {
      round_product(graph_.nodes.back());
    }
    ++layer_;
  }

  // In the finishing stage if the array has the result's type, and otherwise in the vector unit.
  void round_product(Node& product) {
    if (machine_.mac.residual_words > 0 && finishes_in(machine_.mac, output_->dtype)) {
      product.as<Product>()->finish = {DType::kFp32};
    } else {
      graph_.nodes.push_back(rounding_after(product));
    }
  }

  // Gives the node a result in fp32, and returns one that rounds that to the layer's type.
  Node rounding_after(Node& node) {
    const Array array{DType::kFp32, {output_->shape}};
    const ValueId wide = graph_.add(Value{array, output_->name + ".fp32"});
    node.layer = layer_;
    return {
        Map{.steps{{.dtype = output_->dtype}}}, {wide}, std::exchange(node.output, wide), layer_};
  }

  void expect_multipliers(DType dtype, std::string_view factors) const {
    if (rate_of(machine_.mac, dtype) == 0) {
      throw InputError("it multiplies {}, but mac.bf16_rate is 0: the array has only integers",
                       factors);
    }
  }

  Node product_of(Product product, TensorId rows, TensorId weights, const op::Epilogue& epilogue) {
    const DType dtype = multiplied_type(machine_.mac, spec(rows).dtype, spec(weights).dtype);
    expect_multipliers(
        dtype, fmt::format("{} by {}", name_of(spec(rows).dtype), name_of(spec(weights).dtype)));
    const bool whole_bias =
        is_integer(dtype) && epilogue.bias && is_integer(spec(*epilogue.bias).dtype);
    // Attention in blocks of keys takes both its operands in one type.
    const bool may_attend = product.kind == Product::Kind::kMatmul && dtype == DType::kBf16 &&
                            !spec(weights).is_weight();
    const bool rows_stay = takes_rows(dtype, spec(rows).dtype) && !may_attend;
    const DType narrow = spec(weights).dtype;
    const bool weights_stay = machine_.decompress.widen_lanes > 0 && widens_to(dtype, {narrow});
    product.dtype = dtype;
    product.scale = epilogue.scale;
    product.relu = epilogue.relu;
    product.zero_point = epilogue.output_zero_point;
    const auto own = [&](std::optional<TensorId> tensor) {
      return tensor ? operand(tensor, spec(*tensor).dtype) : kNone;
    };
    Node node{product,
              {operand(rows, rows_stay ? spec(rows).dtype : dtype),
               operand(weights, weights_stay ? narrow : dtype),
               operand(epilogue.bias, whole_bias ? DType::kInt32 : DType::kFp32), kNone,
               operand(epilogue.scales, DType::kFp32), own(epilogue.input_zero_point),
               own(epilogue.weight_zero_point)}};
    if (Value& codes = graph_.values[node.inputs[Product::kWeights]];
        codes.is_weight() && epilogue.weight_zero_point) {
      const std::size_t axis = product.kind == Product::Kind::kMatmul ? codes.view.rank() - 1 : 0;
      codes.constant =
          constant_tensor(codes.name,
                          relative_codes(spec(weights), spec(*epilogue.weight_zero_point), axis))
              .constant;
    }
    return node;
  }

  Node node_of(const op::Linear& op) {
    const Shape& weight = spec(op.weight).shape;
    return product_of({.dense_outputs = weight[0], .dense_positions = weight[1]}, op.input,
                      op.weight, op.epilogue);
  }

  // The experts are of one shape and type, so their products differ only in the weights.
  Node node_of(const op::ExpertLinear& op) {
    Node one = node_of(op::Linear{op.input, op.weights.front()});
    Node node{work::Experts{std::vector(op.weights.size(), *one.as<Product>())}, one.inputs};
    ValueId& weights = one.inputs[Product::kWeights];
    for (const TensorId expert : std::span(op.weights).subspan(1)) {
      weights = operand(expert, graph_.values[weights].dtype);
      node.inputs.insert(node.inputs.end(), one.inputs.begin(), one.inputs.end());
    }
    node.inputs.push_back(operand(op.experts, DType::kInt32));
    return node;
  }

  Node node_of(const op::Conv2d& op) {
    const Shape& weight = spec(op.weight).shape;
    return product_of({.kind = Product::Kind::kConvolution,
                       .window = op.window,
                       .groups = op.groups,
                       .dense_outputs = weight[0],
                       .dense_positions = element_count(weight) / weight[0]},
                      op.input, op.weight, op.epilogue);
  }

  Node node_of(const op::Matmul& op) {
    return product_of({.kind = Product::Kind::kMatmul,
                       .dense_outputs = spec(op.b).shape.back(),
                       .dense_positions = spec(op.a).shape.back()},
                      op.a, op.b, op.epilogue);
  }

  std::shared_ptr<Constant> structure(TensorId tensor) const {
    if (spec(tensor).role != Role::kWeight) {
      throw InputError(
          "{} decides how the look-ups are cut into instructions, so the host has to know it: "
          "take its role out",
          excerpt(spec(tensor).name));
    }
    return spec(tensor).constant;
  }

  // The gather reads 16 bits or fewer as they are.
  ValueId gathered_table(TensorId tensor) {
    const DType own = spec(tensor).dtype;
    return table(tensor, bits_of(own) <= 16 && own != DType::kE8m0 ? own : DType::kFp32);
  }

  ValueId table(TensorId tensor, DType dtype) {
    const ValueId value = operand(tensor, dtype);
    if (auto rows = inputs_are_final_ && graph_.values[value].constant
                        ? rows_looked_up(workload_, tensor)
                        : std::nullopt) {
      graph_.values[value].rows_read = std::make_shared<std::vector<std::size_t>>(*std::move(rows));
    }
    return value;
  }

  Node node_of(const op::SparseReduce& op) {
    return {work::RowSums{structure(op.matrix)}, {gathered_table(op.input), kNone, kNone}};
  }

  Node node_of(const op::EmbeddingBag& op) {
    return {work::RowSums{structure(op.offsets), op.mean},
            {gathered_table(op.table), operand(op.indices, DType::kInt32),
             operand(op.weights, DType::kFp32)}};
  }

  Node node_of(const op::Activation& op) { return {Map{op.function}, {operand(op.input)}}; }
  Node node_of(const op::Softmax& op) { return {work::Softmax{}, {operand(op.input)}}; }

  Node one_step(std::optional<Opcode> opcode, TensorId input, double number) {
    const bool integers = is_integer(spec(input).dtype);
    const Map::Term b = Map::number(integers ? number : static_cast<float>(number));
    return {Map{.steps{{opcode, Map::input(0), b, output_->dtype, integers}}}, {operand(input)}};
  }

  Node node_of(const op::Host& op) {
    std::vector<ValueId> inputs;
    for (const TensorId tensor : op.inputs) {
      graph_.values[inputs.emplace_back(operand(tensor))].kept = true;
    }
    return {work::Host{}, inputs};
  }

  Node node_of(const op::Relu& op) { return one_step(Opcode::kMax, op.input, 0); }
  Node node_of(const op::Convert& op) {
    return one_step(op.scale == 1 ? std::nullopt : std::optional(Opcode::kMul), op.input, op.scale);
  }

  Node node_of(const op::Binary& op) {
    constexpr std::array kOpcodes{
        Opcode::kAdd,       Opcode::kSub,   Opcode::kMul,      Opcode::kDiv,
        Opcode::kMax,       Opcode::kMin,   Opcode::kQuotient, Opcode::kLess,
        Opcode::kLessEqual, Opcode::kEqual, Opcode::kAbs,      Opcode::kSqrt,
        Opcode::kRound,     Opcode::kFloor, Opcode::kCeil,     Opcode::kTrunc};
    const Opcode opcode = kOpcodes[static_cast<std::size_t>(op.arithmetic)];
    const bool integers = is_integer(spec(op.a).dtype) && is_integer(spec(op.b).dtype) &&
                          keeps_integers(op.arithmetic);
    std::vector inputs{operand(op.a)};
    if (op.b != op.a) {
      inputs.push_back(operand(op.b));
    }
    const Map::Step step{.opcode = opcode,
                         .a = Map::input(0),
                         .b = Map::input(inputs.size() - 1),
                         .dtype = output_->dtype,
                         .integers = integers,
                         .saturates = integers && opcode != Opcode::kMax &&
                                      opcode != Opcode::kMin && !compares(op.arithmetic)};
    return {Map{.steps{step}}, inputs};
  }

  Node node_of(const op::Where& op) {
    std::vector<TensorId> tensors;
    std::vector<ValueId> inputs;
    const auto term = [&](TensorId tensor) {
      const std::size_t index = std::ranges::find(tensors, tensor) - tensors.begin();
      if (index == tensors.size()) {
        tensors.push_back(tensor);
        inputs.push_back(operand(tensor));
      }
      return Map::input(index);
    };
    const Map::Step step{.opcode = Opcode::kWhere,
                         .a = term(op.condition),
                         .b = term(op.a),
                         .dtype = output_->dtype,
                         .integers = is_integer(spec(op.a).dtype) && is_integer(spec(op.b).dtype),
                         .c = term(op.b)};
    return {Map{.steps{step}}, inputs};
  }

  Node node_of(const op::LayerNorm& op) {
    return {work::LayerNorm{op.epsilon, op.centred},
            {operand(op.input), operand(op.weight), operand(op.bias)}};
  }

  Node node_of(const op::Embedding& op) {
    const TensorSpec& rows = spec(op.table);
    const ValueId indices = operand(op.indices, DType::kInt32);
    if (rows.shape.size() != 2 || (!rows.quantised && bits_of(rows.dtype) >= 8)) {
      return {work::LookUp{}, {table(op.table, output_->dtype), indices}};
    }
    // Only the gather can widen such rows. Each is a bag of its own.
    std::vector<std::int32_t> offsets(element_count(spec(op.indices).shape));
    std::iota(offsets.begin(), offsets.end(), 0);
    const Source bags = source_of(Tensor::of(DType::kInt32, {offsets.size()}, offsets));
    Node sums{work::RowSums{constant_tensor(output_->name, bags).constant},
              {gathered_table(op.table), indices, kNone}};
    return output_->dtype == DType::kFp32 ? sums : rounding_after(graph_.nodes.emplace_back(sums));
  }

  // A cache is read in its own type, and only its live blocks are converted.
  Node node_of(const op::Attention& op) {
    expect_multipliers(DType::kBf16, "in bf16");
    const auto stored = [&](TensorId tensor) {
      const DType own = spec(tensor).dtype;
      const bool is_weight = values_[tensor] == kNone;
      const bool is_cache = spec(tensor).role == Role::kState || appended_.contains(tensor);
      return operand(tensor, is_cache || (!is_weight && size_of(own) == 1) ? own : DType::kBf16);
    };
    return {work::Attention{.score_scale = op.scale * op.key_scale,
                            .scale = op.value_scale,
                            .length = op.length,
                            .causal = op.causal,
                            .window = op.window},
            {operand(op.query, DType::kBf16), stored(op.key), stored(op.value), kNone}};
  }

  Node node_of(const op::Append& op) {
    appended_.insert(workload_.layers[layer_].output);
    return {work::Append{op.position, op.scale},
            {operand(op.cache, output_->dtype), operand(op.input)}};
  }

  Node node_of(const op::Rope& op) { return {op, {operand(op.input)}}; }
  Node node_of(const op::TopK& op) { return {op, {operand(op.input)}}; }
  Node node_of(const op::Pool& op) { return {op, {operand(op.input)}}; }
  Node node_of(const op::Reshape& op) { return {work::Reshape{}, {operand(op.input)}}; }
  Node node_of(const op::Transpose& op) { return {op, {operand(op.input)}}; }
  Node node_of(const op::Slice& op) { return {op, {operand(op.input)}}; }

  Node node_of(const op::Concat& op) {
    work::Concat concat{op.axis, {}};
    std::vector<ValueId> inputs;
    std::size_t first = 0;
    for (const TensorId tensor : op.inputs) {
      inputs.push_back(operand(tensor, output_->dtype));
      concat.firsts.push_back(std::exchange(first, first + spec(tensor).shape[op.axis]));
    }
    return {concat, inputs};
  }

  const Workload& workload_;
  const Machine& machine_;
  const bool inputs_are_final_;
  Graph graph_;
  std::vector<ValueId> values_;  // By tensor. A weight gets a value for each use instead.
  std::set<TensorId> appended_;
  const TensorSpec* output_ = nullptr;
  std::uint32_t layer_ = 0;
};

}  // namespace

Graph translate(const Workload& workload, const Machine& machine, bool inputs_are_final) {
  return Translation(workload, machine, inputs_are_final).take();
}

}  // namespace lacuna::compiler
