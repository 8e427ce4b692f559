#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "software/compiler/graph.h"

namespace lacuna::compiler {

// What a kernel cuts its node into tasks with. It names tiles, and leaves it to later passes where
// they lie and when they are fetched.
class Planner {
 public:
  // The tiles in which a node wrote its result, for an element-wise reader to take over.
  struct Pattern {
    Strided view;
    std::vector<Part> parts;
  };

  Planner(Graph& graph, const CompileTarget& target);

  void begin(NodeId node);
  void end();

  const CompileTarget& target() const { return target_; }
  const Machine& machine() const { return target_.machine; }
  std::size_t capacity() const { return target_.scratchpad_bytes; }

  // The space that sets the size of tiles which pass through once. A small node takes no more than
  // it can use: its loads, its work and its stores overlap only if it has several tiles.
  std::size_t streaming_capacity() const;

  const Graph& graph() const { return graph_; }
  const Node& node() const { return part_ != nullptr ? *part_ : graph_.nodes[node_]; }

  // Until it is given null, a part of the node with inputs of its own stands for it.
  void plan_part(const Node* part) { part_ = part; }

  bool has_input(std::size_t index) const { return node().inputs[index] != kNone; }
  const Value& input(std::size_t index) const { return graph_.values[node().inputs[index]]; }
  const Value& output() const { return graph_.values[node().output]; }
  const Buffer& buffer(const Array& array) const { return graph_.buffers[array.buffer]; }
  const std::vector<NodeId>& readers(const Array& array) const { return readers_[array.buffer]; }
  bool is_first_reader(const Array& array) const { return readers(array).front() == node_; }
  NodeId writer(const Array& array) const { return writers_[array.buffer]; }
  bool has_planned(Engine engine) const { return planned_[index_of(engine)]; }

  // Equal tiles are one, so whatever is still on chip is not fetched again. A `pitch` of 0 packs
  // the rows of a page of its own.
  TileId tile(const Array& array, const Part& part, Form form, std::size_t pitch = 0);
  TileId temporary(DType dtype, const Shape& shape, std::size_t pitch = 0);
  void hold_on_chip(TileId tile) { graph_.buffers[graph_.tiles[tile].buffer].is_held = true; }
  const Box& box(TileId tile) const { return graph_.tiles[tile].box; }

  // Values that the host prepared.
  Array constant(std::shared_ptr<const Tensor> values);
  Array constant(Bytes bytes);

  // Bytes in DRAM. Each copy has tiles of its own, but takes no more space.
  Array constant(std::vector<Segment> segments);
  Array copy_of(const Array& constant);

  // How earlier products packed the values of this weight, and where those lie.
  using Packed = PackedWeight;
  std::vector<std::shared_ptr<const Packed>>& packings_of(const Value& weight) {
    return graph_.packings[weight.constant.get()];
  }

  // A constant that is made only once for all the nodes that give the same name.
  Array shared_constant(const std::string& name, const std::function<Tensor()>& make);

  // 0, 1, 2, ... in int32.
  Array counting(std::size_t length);

  void add(Task task);

  // The tasks from here on depend on a count, at the guard's offset in `counts`.
  void guard_with(TileId counts, std::optional<Guard> guard) {
    counts_ = counts;
    guard_ = guard;
  }

  // Notes a choice in the node's mapping, unless a forced one overrules it. Returns what holds.
  std::size_t choose(const std::string& key, std::size_t size, std::size_t most);
  LayerMapping& mapping() { return graph_.nodes[node_].mapping; }
  void count_on(std::size_t bytes) { graph_.nodes[node_].working_bytes = bytes; }
  void note_packed(std::size_t bytes) { graph_.packed_bytes[node().layer] += bytes; }
  void note_experts(std::vector<std::size_t> bytes) {
    graph_.expert_bytes[node().layer] = std::move(bytes);
  }

  void offer(Pattern pattern) { patterns_[output().buffer] = std::move(pattern); }
  std::optional<Pattern> take_pattern(const Array& array);

  // The bytes that a page of so many takes.
  std::size_t rounded(std::size_t bytes) const { return round_up(bytes, target_.word_bytes); }

 private:
  Graph& graph_;
  const CompileTarget& target_;
  NodeId node_ = 0;
  const Node* part_ = nullptr;
  TileId counts_ = kNone;
  std::optional<Guard> guard_;
  std::map<const Constant*, NodeId> last_readers_;
  std::vector<std::vector<NodeId>> readers_;  // By buffer.
  std::vector<NodeId> writers_;
  std::array<bool, kEngines> planned_{};
  std::map<std::pair<BufferId, Box>, TileId> tiles_;
  std::map<std::string, Array> shared_;
  std::map<BufferId, Pattern> patterns_;
};

// The extents of a tile of about `most` elements: whole inner axes, an even part of the next, and
// one position of the others. At most `axes` of them are more than one.
Shape tile_shape(const Shape& shape, std::size_t most, std::size_t axes = Box::kAxes);

}  // namespace lacuna::compiler
