#include "software/compiler/kernels/planner.h"

#include <algorithm>
#include <numeric>

namespace lacuna::compiler {

Planner::Planner(Graph& graph, const CompileTarget& target)
    : graph_(graph),
      target_(target),
      readers_(graph.buffers.size()),
      writers_(graph.buffers.size(), kNone) {
  for (NodeId node = 0; node < graph.nodes.size(); ++node) {
    writers_[graph.values[graph.nodes[node].output].buffer] = node;
    for (const ValueId input : graph.nodes[node].inputs) {
      if (input != kNone && graph.values[input].buffer != kNone) {
        readers_[graph.values[input].buffer].push_back(node);
      }
      if (input != kNone) {
        last_readers_[graph.values[input].constant.get()] = node;
      }
    }
  }
}

void Planner::begin(NodeId node) {
  node_ = node;
  graph_.nodes[node].tasks = {graph_.tasks.size(), graph_.tasks.size()};
}

void Planner::end() {
  graph_.nodes[node_].tasks.end = graph_.tasks.size();
  for (const ValueId input : node().inputs) {
    if (input != kNone && last_readers_[graph_.values[input].constant.get()] == node_) {
      graph_.packings.erase(graph_.values[input].constant.get());
    }
  }
}

TileId Planner::tile(const Array& array, const Part& part, Form form, std::size_t pitch) {
  const Box box = Box::of(array.view.part(part), array.dtype);
  const auto [known, fresh] = tiles_.try_emplace({array.buffer, box}, graph_.tiles.size());
  if (fresh) {
    graph_.tiles.push_back({array.buffer, box, form, kNone});
  }
  DataTile& tile = graph_.tiles[known->second];
  tile.form = std::max(tile.form, form);
  tile.pitch =
      std::min(tile.pitch, box.rows() > 1 ? std::max(pitch, box.row_bytes()) : box.row_bytes());
  return known->second;
}

TileId Planner::temporary(DType dtype, const Shape& shape, std::size_t pitch) {
  const Box box = Box::of(Strided::packed(shape), dtype);
  const BufferId buffer =
      graph_.add(Buffer{.bytes = box.bytes(), .layer = node().layer, .is_temporary = true});
  graph_.tiles.push_back({buffer, box, Form::kMatrix, std::max(pitch, box.row_bytes())});
  return graph_.tiles.size() - 1;
}

Array Planner::constant(std::shared_ptr<const Tensor> values) {
  Array array{values->dtype, Strided::packed(values->shape)};
  array.buffer = graph_.add(Buffer{values->bytes.size(), node().layer, [values] {
                                     return std::vector<Segment>{{0, values}};
                                   }});
  return array;
}

Array Planner::constant(Bytes bytes) {
  const Shape shape{bytes.size()};
  return constant(std::make_shared<Tensor>(Tensor{DType::kInt8, shape, std::move(bytes)}));
}

Array Planner::constant(std::vector<Segment> segments) {
  const std::size_t bytes =
      segments.empty() ? 0 : segments.back().address + segments.back().bytes();
  Array array{DType::kInt8, Strided::packed({bytes})};
  array.buffer = graph_.add(
      Buffer{bytes, node().layer, [segments = std::move(segments)] { return segments; }});
  return array;
}

Array Planner::copy_of(const Array& constant) {
  Array copy = constant;
  copy.buffer = graph_.add(Buffer{.bytes = buffer(constant).bytes,
                                  .layer = node().layer,
                                  .contents = [] { return std::vector<Segment>(); },
                                  .copy_of = constant.buffer});
  return copy;
}

Array Planner::shared_constant(const std::string& name, const std::function<Tensor()>& make) {
  const auto [known, fresh] = shared_.try_emplace(name);
  if (fresh) {
    known->second = constant(std::make_shared<Tensor>(make()));
  }
  return known->second;
}

Array Planner::counting(std::size_t length) {
  return shared_constant("counting " + std::to_string(length), [&] {
    Tensor numbers = Tensor::zeros(DType::kInt32, {length});
    std::iota(numbers.as<std::int32_t>().begin(), numbers.as<std::int32_t>().end(), 0);
    return numbers;
  });
}

void Planner::add(Task task) {
  planned_[index_of(task.engine)] = true;
  task.layer = task.layer.value_or(node().layer);
  if ((task.guard = guard_)) {
    task.uses.push_back(reading(counts_));
  }
  graph_.tasks.push_back(std::move(task));
}

std::size_t Planner::streaming_capacity() const {
  constexpr std::size_t kLeast = 64 << 10;
  return std::min(capacity(), std::max(kLeast, 2 * output().view.elements() * sizeof(float)));
}

std::size_t Planner::choose(const std::string& key, std::size_t size, std::size_t most) {
  if (const LayerMapping* forced = target_.forced_for(node())) {
    size = forced->size(key).value_or(size);
  }
  return mapping().tile.emplace_back(key, std::clamp<std::size_t>(size, 1, most)).second;
}

std::optional<Planner::Pattern> Planner::take_pattern(const Array& array) {
  auto entry = patterns_.extract(array.buffer);
  return entry && readers(array).size() == 1 ? std::optional(std::move(entry.mapped()))
                                             : std::nullopt;
}

// Parts end on round numbers where they can, so that neighbouring nodes cut at the same places.
Shape tile_shape(const Shape& shape, std::size_t most, std::size_t axes) {
  constexpr std::size_t kRound = 16;
  Shape tile(shape.size(), 1);
  for (std::size_t axis = shape.size(); axis-- > 0 && axes-- > 0 && most > 1;) {
    const std::size_t even = ceil_div(shape[axis], ceil_div(shape[axis], most));
    const std::size_t round = round_up(even, kRound);
    tile[axis] = even > kRound && round <= std::min(most, shape[axis]) ? round : even;
    most = tile[axis] == shape[axis] ? most / shape[axis] : 1;
  }
  return tile;
}

}  // namespace lacuna::compiler
