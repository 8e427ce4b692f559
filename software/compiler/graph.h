#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "models/arch/machine.h"
#include "software/compiler/mapping.h"
#include "software/compiler/tiles.h"
#include "software/compiler/work.h"
#include "software/graph/weight_memory.h"

namespace lacuna::compiler {

using ValueId = std::size_t;
using NodeId = std::size_t;

// Elements of a buffer. Until the layout pass there is only the shape.
struct Array {
  const Shape& shape() const { return view.shape; }
  std::size_t bytes() const { return view.elements() * size_of(dtype); }

  DType dtype = DType::kFp32;
  Strided view;
  BufferId buffer = kNone;
};

struct Value : Array {
  bool is_weight() const { return constant && role == Role::kWeight; }

  std::string name;
  std::shared_ptr<Constant> constant;  // In the user's type. Null if a node computes it.
  Role role = Role::kWeight;
  std::vector<std::size_t> layers;  // Whose result it is.
  bool kept = false;                // It has to exist as it is, as an output does.
  std::shared_ptr<const Channels> channels;
  std::shared_ptr<const std::vector<std::size_t>> rows_read;  // Of a table; null for all.
  std::shared_ptr<const Quantised> quantised;  // The codes of a weight that has them.
};

struct Node {
  template <class... Kinds>
  bool is() const {
    return (std::holds_alternative<Kinds>(work) || ...);
  }
  // Null if it is of another kind.
  template <class Kind>
  Kind* as() {
    return std::get_if<Kind>(&work);
  }
  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&work);
  }

  Work work;
  std::vector<ValueId> inputs;  // kNone for one that is left out.
  ValueId output = 0;
  std::uint32_t layer = 0;          // To which its instructions are booked.
  std::vector<std::size_t> layers;  // That it does. None, if the compiler added it.

  // From the plan pass.
  Interval tasks;
  std::size_t working_bytes = 0;  // That it counts on having in the scratchpad.
  LayerMapping mapping;
};

struct PackedWeight;

struct Graph {
  ValueId add(Value value) {
    values.push_back(std::move(value));
    return values.size() - 1;
  }
  BufferId add(Buffer buffer);

  // For each value: the nodes that take it, each once, and the node that gives it or kNone.
  std::vector<std::vector<NodeId>> readers() const;
  std::vector<NodeId> writers() const;

  void remove_nodes(const std::vector<bool>& gone);

  struct Update {
    ValueId state = 0;
    ValueId value = 0;
  };

  std::vector<std::string> layer_names;
  std::vector<bool> folded_bias;  // By layer: dead inputs were added into its bias.
  std::vector<Value> values;
  std::vector<Node> nodes;  // Each after those that compute its inputs.
  std::vector<ValueId> outputs;
  std::vector<ValueId> arguments;  // The inputs and the state, in the workload's order.
  std::vector<Update> updates;

  std::vector<Buffer> buffers;
  std::vector<DataTile> tiles;
  std::vector<Task> tasks;
  Interval table_tasks;  // They load the fitting unit's table, and belong to no node.
  std::map<std::uint32_t, std::uint64_t> packed_bytes;  // Of weights, by layer.
  std::map<std::uint32_t, std::vector<std::size_t>> expert_bytes;
  std::vector<Band> bands;
  std::vector<Step> steps;
  std::uint64_t dram_bytes = 0;

  // From the plan pass on, `nodes` and all that is made of them are those of one stage. This is
  // what one stage leaves to the next.
  std::size_t stage = 0;
  std::vector<Node> later_nodes;
  std::vector<BufferId> spare_buffers;  // Descending.
  std::map<const Constant*, std::vector<std::shared_ptr<const PackedWeight>>> packings;
  std::map<Address, Address> dram_holes;  // From their first byte to their end.
  std::size_t compressed_bytes = 0;       // At the start of DRAM.
};

// What the passes compile for.
struct CompileTarget {
  explicit CompileTarget(const Machine& machine, const Mapping* forced = nullptr);

  const LayerMapping* forced_for(const Node& node) const {
    return forced != nullptr && !node.layers.empty() ? &forced->layers[node.layer] : nullptr;
  }

  const Machine& machine;
  const Mapping* forced;
  std::size_t scratchpad_bytes;
  std::size_t word_bytes;
  double dram_rate;  // Bytes a cycle. No choice depends on memory.ideal.
  double dma_rate;

  // DRAM takes as long over a shorter run: it wastes part of a burst, or stays in one bank group,
  // or leaves channels out.
  std::size_t run_bytes;

  std::size_t stage_tasks;  // kNone for a program that has to be whole.

  // For a workload whose constants the host does not hold all at once.
  std::optional<WeightMemory> deferring;

  std::function<void(std::size_t layer)> on_planned;  // May be empty.
};

// The values of a weight in its type, with its axes in `order`.
std::shared_ptr<const Tensor> prepared(const Value& weight, const Axes& order);

// Whether a product has scales for its outputs, or any zero point.
inline bool is_quantised(const Node& node) {
  using work::Product;
  return node.as<Product>()->zero_point != 0 || node.inputs[Product::kScales] != kNone ||
         node.inputs[Product::kRowZero] != kNone || node.inputs[Product::kWeightZeros] != kNone;
}

// The axis along which a product's outputs lie, and the positions of its rows.
inline std::size_t channel_axis(const work::Product& product, const Value& value) {
  return product.kind == work::Product::Kind::kConvolution ? 1 : value.view.rank() - 1;
}

std::string_view name_of(const Work& work);

}  // namespace lacuna::compiler
