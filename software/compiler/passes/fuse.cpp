#include <algorithm>
#include <cmath>
#include <utility>

#include "models/arch/array_formats.h"
#include "software/compiler/kernels/lane_program.h"
#include "software/compiler/passes/passes.h"

namespace lacuna::compiler {
namespace {

using work::Map;
using work::Product;

bool holds_exactly(DType dtype, double number) {
  const Tensor wide = Tensor::of(DType::kFp64, {1}, std::vector{number});
  return std::isinf(number) || convert(convert(wide, dtype), DType::kFp64).bytes == wide.bytes;
}

// A consumer takes its producer in, and keeps its own place in the order.
class Fusion {
 public:
  Fusion(Graph& graph, const CompileTarget& target)
      : graph_(graph),
        target_(target),
        readers_(graph.readers()),
        writers_(graph.writers()),
        gone_(graph.nodes.size()) {}

  // `join` gives the two nodes as one, or nothing. The latest producer is asked first.
  template <class Join>
  void run(const Join& join) {
    for (NodeId node = 0; node < graph_.nodes.size(); ++node) {
      while (graph_.nodes[node].template is<Map>() && take_in_one(node, join)) {
      }
    }
    graph_.remove_nodes(gone_);
  }

 private:
  template <class Join>
  bool take_in_one(NodeId id, const Join& join) {
    Node& consumer = graph_.nodes[id];
    std::vector<NodeId> producers;
    for (const ValueId input : consumer.inputs) {
      const Value& value = graph_.values[input];
      if (writers_[input] != kNone && readers_[input].size() == 1 && !value.kept &&
          value.shape() == graph_.values[consumer.output].shape() && !consumer.layers.empty() &&
          may_fuse(graph_.nodes[writers_[input]], consumer, target_)) {
        producers.push_back(writers_[input]);
      }
    }
    std::ranges::sort(producers, std::greater<>());
    for (const NodeId from : producers) {
      const Node& producer = graph_.nodes[from];
      if (std::optional<Node> joined = join(graph_, producer, consumer, target_.machine)) {
        joined->output = consumer.output;
        joined->layers = producer.layers;
        joined->layers.insert(joined->layers.end(), consumer.layers.begin(), consumer.layers.end());
        joined->layer = producer.layers.empty() ? consumer.layer : producer.layer;
        consumer = *std::move(joined);
        hand_over_inputs(from, id);
        return true;
      }
    }
    return false;
  }

  void hand_over_inputs(NodeId from, NodeId to) {
    gone_[from] = true;
    for (const ValueId input : graph_.nodes[from].inputs) {
      if (input != kNone && writers_[input] != kNone) {
        std::erase_if(readers_[input], [&](NodeId node) { return node == from || node == to; });
        readers_[input].push_back(to);
      }
    }
  }

  Graph& graph_;
  const CompileTarget& target_;
  std::vector<std::vector<NodeId>> readers_;
  std::vector<NodeId> writers_;
  std::vector<bool> gone_;
};

// The output stage reads a residual at one pitch: a value for each result, or for each output.
bool can_be_residual(const Value& residual, const Product& product, const Value& result) {
  const std::size_t behind = result.view.rank() - channel_axis(product, result);
  const std::size_t outputs = result.shape()[result.view.rank() - behind];
  return residual.shape() == result.shape() ||
         (residual.view.rank() >= behind && residual.view.elements() == outputs &&
          residual.shape()[residual.view.rank() - behind] == outputs);
}

// The output stage adds one residual, then clamps, and rounds once. A step can join it if that
// gives the same bits.
std::optional<Node> finish_product(const Graph& graph, const Node& producer, const Node& consumer,
                                   const Machine& machine) {
  const Map& map = *consumer.as<Map>();
  if (!producer.is<Product>() || map.function || map.steps.size() != 1 ||
      machine.mac.residual_words == 0 || !finishes_in(machine.mac, map.steps[0].dtype)) {
    return std::nullopt;
  }
  Node node = producer;
  Product& product = *node.as<Product>();
  const Value& result = graph.values[producer.output];
  const Map::Step& step = map.steps[0];
  const bool fresh = !product.finish;
  Product::Finish& finish =
      fresh ? product.finish.emplace(Product::Finish{result.dtype}) : *product.finish;

  ValueId& residual = node.inputs[Product::kResidual];
  if (step.opcode == Opcode::kAdd && consumer.inputs.size() == 2 && fresh) {
    residual = consumer.inputs[consumer.inputs[0] == producer.output ? 1 : 0];
    const bool fits = residual != producer.output && is_result_type(graph.values[residual].dtype) &&
                      can_be_residual(graph.values[residual], product, result);
    return fits ? std::optional(node) : std::nullopt;
  }
  const bool integers =
      is_integer(finish.dtype) && (residual == kNone || is_integer(graph.values[residual].dtype));
  const DType exact = integers ? DType::kInt32 : DType::kFp32;
  const bool rounded = !fresh && result.dtype != exact;
  // What is too large for e4m3 becomes a NaN, which no bound holds.
  if (rounded && (step.dtype != result.dtype || result.dtype == DType::kFp8E4m3)) {
    return std::nullopt;
  }
  if (!step.opcode) {
    return node;
  }
  const double bound = step.b.number;
  if (step.b.kind != Map::Term::Kind::kNumber || step.integers != integers || std::isnan(bound) ||
      (rounded && (!holds_exactly(result.dtype, bound) || is_integer(result.dtype) != integers))) {
    return std::nullopt;
  }
  if (step.opcode == Opcode::kMax) {
    finish = {finish.dtype, std::max(finish.low, bound), std::max(finish.high, bound)};
  } else if (step.opcode == Opcode::kMin) {
    finish = {finish.dtype, std::min(finish.low, bound), std::min(finish.high, bound)};
  } else {
    return std::nullopt;
  }
  return node;
}

// The producer's steps, then the consumer's. A function can only come first.
std::optional<Node> chain_maps(const Graph& graph, const Node& producer, const Node& consumer,
                               const Machine& machine) {
  const Map& second = *consumer.as<Map>();
  if (!producer.is<Map>() || (second.function && (producer.as<Map>()->function ||
                                                  consumer.inputs[0] == producer.output))) {
    return std::nullopt;
  }
  const Map& first = *producer.as<Map>();
  Map map{first.function ? first.function : second.function};
  std::vector inputs{(second.function ? consumer : producer).inputs[0]};
  Map::Term joint;
  const auto append = [&](const Node& node) {
    const std::size_t base = map.steps.size();
    for (Map::Step step : node.as<Map>()->steps) {
      for (Map::Term* term : {&step.a, &step.b, &step.c}) {
        if (term->kind == Map::Term::Kind::kStep) {
          term->index += base;
        } else if (term->kind == Map::Term::Kind::kInput) {
          const ValueId value = node.inputs[term->index];
          const std::size_t index = std::ranges::find(inputs, value) - inputs.begin();
          *term = value == producer.output ? joint : Map::input(index);
          if (value != producer.output && index == inputs.size()) {
            inputs.push_back(value);
          }
        }
      }
      map.steps.push_back(step);
    }
  };
  append(producer);
  joint = map.steps.empty() ? Map::Term{Map::Term::Kind::kFunction}
                            : Map::Term{Map::Term::Kind::kStep, map.steps.size() - 1};
  append(consumer);
  Node node{std::move(map), std::move(inputs), consumer.output};
  return fits_the_lanes(node, graph, machine) ? std::optional(std::move(node)) : std::nullopt;
}

}  // namespace

bool may_fuse(const Node& producer, const Node& consumer, const CompileTarget& target) {
  const LayerMapping* first = target.forced_for(producer);
  const LayerMapping* second = target.forced_for(consumer);
  return target.machine.compiler.fuse &&
         (first == nullptr || second == nullptr || first->runs_in == second->runs_in);
}

Graph fuse(Graph graph, const CompileTarget& target) {
  if (!target.machine.compiler.fuse) {
    return graph;
  }
  graph = fuse_attention(std::move(graph), target);
  Fusion(graph, target).run(finish_product);
  Fusion(graph, target).run(chain_maps);
  return narrow(std::move(graph), target);
}

}  // namespace lacuna::compiler
