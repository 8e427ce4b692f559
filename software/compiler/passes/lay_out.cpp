#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "software/compiler/given.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/passes/homes.h"
#include "software/compiler/passes/passes.h"

namespace lacuna::compiler {
namespace {

// The order that a value of `rank` axes has when it is broadcast to one that lies in `order`.
Axes trailing(const Axes& order, std::size_t rank) {
  Axes own;
  for (const std::size_t axis : order) {
    if (axis + rank >= order.size()) {
      own.push_back(axis + rank - order.size());
    }
  }
  return own;
}

class Layout {
 public:
  Layout(Graph& graph, const CompileTarget& target)
      : graph_(graph),
        views_(target.machine.compiler.layout),
        deferring_(target.deferring),
        homes_(graph, views_) {}

  void run() {
    for (const ValueId argument : graph_.arguments) {
      give(argument, row_major(value(argument).view.rank()));
    }
    for (const Graph::Update& update : graph_.updates) {
      overwritten_.insert(value(update.state).buffer);
    }
    for (const Node& original : graph_.nodes) {
      Node node = original;
      layer_ = node.layer;
      std::visit([&](const auto& work) { lay_out(work, node); }, original.work);
      if (homes_.is_result(node.output)) {
        deliver(node.output);
      }
    }
    for (ValueId& output : graph_.outputs) {
      output = deliver(output);
    }
    for (Graph::Update& update : graph_.updates) {
      update.value = deliver(update.value);
    }
    graph_.nodes = std::move(nodes_);
  }

 private:
  Value& value(ValueId id) { return graph_.values[id]; }

  void place(ValueId id, const Axes& order) {
    value(id).view = Strided::packed(value(id).shape(), order);
    value(id).buffer = graph_.add(Buffer{value(id).bytes(), layer_});
  }

  // The host puts a value into DRAM, once for each type and order in which it is wanted.
  void give(ValueId id, const Axes& wanted) {
    if (id == kNone || value(id).buffer != kNone) {
      return;
    }
    const Axes order = trailing(wanted, value(id).view.rank());
    const Strided view = Strided::packed(value(id).shape(), order);
    const auto [known, fresh] =
        given_.try_emplace({value(id).constant.get(), value(id).dtype, view.strides});
    if (fresh) {
      place(id, order);
      known->second = value(id).buffer;
      graph_.buffers.back().contents = [given = value(id), order, deferring = deferring_] {
        return given_segments(given, order, deferring);
      };
    }
    value(id).view = view;
    value(id).buffer = known->second;
  }

  void give_all(const Node& node) {
    for (const ValueId input : node.inputs) {
      give(input, row_major(input == kNone ? 0 : value(input).view.rank()));
    }
  }

  ValueId add_copy(ValueId from, const Array& to) {
    const ValueId copy = graph_.add(Value{to, value(from).name + ".copy"});
    nodes_.push_back({work::Concat{}, {from}, copy, layer_});
    return copy;
  }

  ValueId copied(ValueId id, const Axes& order) {
    const auto [known, fresh] = copies_.try_emplace({id, order});
    if (fresh) {
      place(known->second = add_copy(id, value(id)), order);
    }
    return known->second;
  }

  // An input that `work` reads in `order`, with the first `merged` of those axes as one.
  void need(ValueId& input, const Axes& order, std::size_t merged = 0) {
    give(input, order);
    if (input == kNone) {
      return;
    }
    const Strided view = value(input).view.permuted(order);
    Shape shape(view.shape.begin() + merged, view.shape.end());
    shape.insert(shape.begin(), element_count({view.shape.data(), merged}));
    const auto seen = view.reshaped(shape);
    if (!seen || seen->strides.back() > 1) {
      input = copied(input, order);
    }
  }

  // An input as a matrix whose rows have no gaps. Its first `axes` number the rows.
  void need_rows(ValueId& input, std::size_t axes) {
    const Axes order = row_major(value(input).view.rank());
    give(input, order);
    const Strided& view = value(input).view;
    const std::size_t rows = element_count({view.shape.data(), axes});
    const auto matrix = view.reshaped({rows, view.elements() / rows});
    if (!matrix || matrix->strides[1] > 1) {
      input = copied(input, order);
    }
  }

  // A result ends up in DRAM, in row-major order.
  ValueId deliver(ValueId id) {
    const Axes order = row_major(value(id).view.rank());
    give(id, order);
    const Buffer& buffer = graph_.buffers[value(id).buffer];
    const bool stays = buffer.is_given()
                           ? value(id).constant && !overwritten_.contains(value(id).buffer)
                           : buffer.bytes == value(id).bytes();
    if (!stays || !value(id).view.is_packed()) {
      id = copied(id, order);
    }
    graph_.buffers[value(id).buffer].is_result = true;
    return id;
  }

  void add(const Node& node, const Axes& order, Homes::Writer writer) {
    if (value(node.output).buffer == kNone && !homes_.settle(node.output, order, writer, layer_)) {
      place(node.output, order);
    }
    nodes_.push_back(node);
  }

  void add_in_own_buffer(const Node& node) {
    place(node.output, row_major(value(node.output).view.rank()));
    nodes_.push_back(node);
  }

  void add_in_row_major(const Node& node, Homes::Writer writer = Homes::Writer::kRows) {
    give_all(node);
    add(node, row_major(value(node.output).view.rank()), writer);
  }

  // That of the first input which is as large as the result, and computed if there is one.
  Axes order_of_inputs(const Node& node, bool broadcasts) {
    const Shape shape = value(node.output).shape();
    for (const bool computed : {true, false}) {
      for (const ValueId id : node.inputs) {
        const Value& input = value(id);
        if (input.buffer != kNone && graph_.buffers[input.buffer].is_given() != computed &&
            (!broadcasts || input.shape() == shape)) {
          return input.view.order();
        }
      }
    }
    return row_major(shape.size());
  }

  void lay_out(const work::Product& product, Node& node) {
    using Product = work::Product;
    const bool convolves = product.kind == Product::Kind::kConvolution;
    const Axes order = convolves ? channels_last() : row_major(value(node.output).view.rank());
    if (forms_windows(product, value(node.inputs[0]), value(node.output))) {
      need(node.inputs[Product::kRows], order, 3);
    }
    ValueId& weights = node.inputs[Product::kWeights];
    if (convolves && !value(weights).is_weight()) {
      const Strided view = value(weights).view.permuted(order);
      if (!view.reshaped({view.shape[0], view.elements() / view.shape[0]})) {
        weights = copied(weights, order);
      }
    }
    give(node.inputs[Product::kRows],
         convolves ? order : row_major(value(node.inputs[0]).view.rank()));
    give(node.inputs[Product::kResidual], order);
    add(node, order, Homes::Writer::kTiles);
  }

  void lay_out(const work::Map& /*map*/, Node& node) {
    const Axes order = order_of_inputs(node, true);
    for (const ValueId input : node.inputs) {
      give(input, order);
    }
    add(node, order, Homes::Writer::kTiles);
  }

  void lay_out(const work::Host& /*host*/, Node& node) {
    for (ValueId& input : node.inputs) {
      input = deliver(input);
      graph_.buffers[value(input).buffer].is_shared = true;
    }
    add_in_own_buffer(node);
    graph_.buffers.back().is_shared = graph_.buffers.back().is_result = true;
  }

  void lay_out(const work::Pool& /*pool*/, Node& node) {
    give(node.inputs[0], channels_last());
    add(node, channels_last(), Homes::Writer::kTiles);
  }

  void lay_out_by_rows(Node& node) {
    need(node.inputs[0], row_major(value(node.inputs[0]).view.rank()));
    add_in_row_major(node);
  }
  void lay_out(const work::Softmax& /*softmax*/, Node& node) { lay_out_by_rows(node); }
  void lay_out(const work::LayerNorm& /*norm*/, Node& node) { lay_out_by_rows(node); }

  void lay_out(const work::RowSums& /*sums*/, Node& node) {
    for (const std::size_t list : {work::RowSums::kIndices, work::RowSums::kScales}) {
      const std::size_t rank =
          node.inputs[list] == kNone ? 0 : value(node.inputs[list]).view.rank();
      need(node.inputs[list], row_major(rank), rank);
    }
    if (value(node.output).view.rank() <= 2) {
      return lay_out_by_rows(node);
    }
    // The rows of a result with more axes need not have one pitch in another value's buffer.
    need(node.inputs[work::RowSums::kSource], row_major(2));
    give_all(node);
    add_in_own_buffer(node);
  }

  void lay_out(const work::Attention& attention, Node& node) {
    if (const auto& fused = attention.fused) {
      place(fused->scores, row_major(value(fused->scores).view.rank()));
    }
    add_in_row_major(node);
  }

  void lay_out(const work::TopK& /*top*/, Node& node) { lay_out_by_rows(node); }

  // The result lies as the input does, so that the two pass through the scratchpad in step.
  void lay_out(const work::Rope& /*rope*/, Node& node) {
    const std::size_t last = value(node.output).view.rank() - 1;
    need(node.inputs[0], row_major(last + 1));
    Axes order = value(node.inputs[0]).view.order();
    std::erase(order, last);
    order.push_back(last);
    add(node, order, Homes::Writer::kRows);
  }

  // append_in_place() finds out whether the cache has to be copied first.
  void lay_out(const work::Append& /*append*/, Node& node) {
    give_all(node);
    add_in_own_buffer(node);
  }

  void lay_out(const work::Experts& experts, Node& node) {
    const std::size_t each = (node.inputs.size() - 1) / experts.products.size();
    for (std::size_t first = 0; first + 1 < node.inputs.size(); first += each) {
      ValueId& rows = node.inputs[first + work::Product::kRows];
      need_rows(rows, value(rows).view.rank() - 1);
    }
    need_rows(node.inputs.back(), 0);
    add_in_own_buffer(node);
  }

  void lay_out(const work::LookUp& /*look_up*/, Node& node) {
    ValueId& table = node.inputs[work::LookUp::kTable];
    ValueId& indices = node.inputs[work::LookUp::kIndices];
    need_rows(table, 1);
    need_rows(indices, 0);
    add_in_own_buffer(node);
  }

  // Parts that were computed into their places need no copy.
  void lay_out(const work::Concat& concat, Node& node) {
    const Axes order = order_of_inputs(node, false);
    for (const ValueId input : node.inputs) {
      give(input, order);
    }
    add(node, order, Homes::Writer::kDma);
    const Value& whole = value(node.output);
    for (std::size_t index = 0; index < node.inputs.size(); ++index) {
      const Value& part = value(node.inputs[index]);
      if (part.buffer == whole.buffer && part.view == place_of_part(concat, index, part, whole)) {
        nodes_.back().inputs[index] = kNone;
      }
    }
    if (std::ranges::count(nodes_.back().inputs, kNone) == std::ssize(node.inputs)) {
      nodes_.pop_back();
    }
  }

  // Unless a home has placed the result already, it is `view` of the input.
  void alias(Node& node, const Strided& view) {
    Value& output = value(node.output);
    if (output.buffer != kNone) {
      return;
    }
    if (views_) {
      output.view = view;
      output.buffer = value(node.inputs[0]).buffer;
      return;
    }
    const Value& input = value(node.inputs[0]);
    node.inputs = {graph_.add(Value{{input.dtype, view, input.buffer}, input.name + ".view"})};
    node.work = work::Concat{};
    add_in_row_major(node);
  }

  void lay_out(const work::Transpose& transpose, Node& node) {
    give_all(node);
    alias(node, value(node.inputs[0]).view.permuted(transpose.axes));
  }

  void lay_out(const work::Slice& slice, Node& node) {
    give_all(node);
    Strided view = value(node.inputs[0]).view.part({slice.first, value(node.output).shape()});
    for (std::size_t axis = 0; axis < view.rank(); ++axis) {
      view.strides[axis] *= slice.step[axis];
    }
    alias(node, view.elements() > 0 ? view : Strided::packed(view.shape));
  }

  void lay_out(const work::Reshape& /*reshape*/, Node& node) {
    give_all(node);
    const Shape shape = value(node.output).shape();
    if (const auto view = value(node.inputs[0]).view.reshaped(shape)) {
      return alias(node, *view);
    }
    place(node.output, row_major(shape.size()));
    const Value& output = value(node.output);
    add_copy(node.inputs[0],
             {output.dtype, Strided::packed(value(node.inputs[0]).shape()), output.buffer});
    nodes_.back().layers = node.layers;
  }

  Graph& graph_;
  const bool views_;
  const std::optional<WeightMemory> deferring_;
  Homes homes_;
  std::vector<Node> nodes_;
  std::uint32_t layer_ = 0;
  std::set<BufferId> overwritten_;
  std::map<std::tuple<const Constant*, DType, Shape>, BufferId> given_;
  std::map<std::pair<ValueId, Axes>, ValueId> copies_;
};

}  // namespace

Graph lay_out(Graph graph, const CompileTarget& target) {
  graph = store_tables(std::move(graph), target);
  Layout(graph, target).run();
  return update_in_place(append_in_place(std::move(graph)));
}

}  // namespace lacuna::compiler
