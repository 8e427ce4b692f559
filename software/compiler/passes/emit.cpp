#include <algorithm>
#include <utility>

#include "software/compiler/move.h"
#include "software/compiler/passes/passes.h"

namespace lacuna::compiler {
namespace {

Placement placement_of(const Graph& graph, const Value& value) {
  const Address start = graph.buffers[value.buffer].address;
  return {
      {Space::kDram, start + value.view.offset * size_of(value.dtype)}, value.dtype, value.shape()};
}

Visibility visibility_of(const Graph& graph) {
  Visibility visibility{.folded_bias = graph.folded_bias};
  visibility.results.resize(graph.layer_names.size());
  for (const Value& value : graph.values) {
    if (value.buffer == kNone || value.layers.empty()) {
      continue;
    }
    const Buffer& buffer = graph.buffers[value.buffer];
    visibility.buffers[value.buffer] = {buffer.bytes, buffer.is_given() || buffer.is_patch
                                                          ? std::optional(buffer.address)
                                                          : std::nullopt};
    for (const std::size_t layer : value.layers) {
      visibility.results[layer] = {value, value.channels};
    }
  }
  return visibility;
}

std::string where_it_lives(const Buffer& buffer) {
  if (buffer.is_given() || (!buffer.forwarded && buffer.bands.size() == 0)) {
    return "dram";
  }
  return buffer.spilled_bytes > 0 ? "spilled" : "scratchpad";
}

Mapping mapping_of(const Graph& graph, const CompileTarget& target) {
  Mapping mapping{target.scratchpad_bytes, std::vector<LayerMapping>(graph.layer_names.size())};
  std::vector<LayerMapping>& layers = mapping.layers;
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    layers[layer].runs_in = layer;
  }
  for (const Node& node : graph.nodes) {
    for (const std::size_t layer : node.layers) {
      layers[layer] = layer == node.layer ? node.mapping : LayerMapping{};
      layers[layer].runs_as = name_of(node.work);
      layers[layer].runs_in = node.layer;
    }
  }
  for (const Value& value : graph.values) {
    for (const std::size_t layer : value.layers) {
      layers[layer].result =
          value.buffer == kNone ? "fused" : where_it_lives(graph.buffers[value.buffer]);
    }
  }
  for (const Buffer& buffer : graph.buffers) {
    if (buffer.spilled_bytes > 0) {
      layers[buffer.layer].spilled_bytes += buffer.spilled_bytes;
    }
  }
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    layers[layer].name = graph.layer_names[layer];
  }
  return mapping;
}

class Emitter {
 public:
  Emitter(const Graph& graph, const Machine& machine, Visibility& visibility)
      : graph_(graph),
        builder_(machine),
        visibility_(visibility),
        final_write_(graph.tiles.size()) {
    for (const Step& step : graph.steps) {
      for (const Use& use : graph.tasks[step.task].uses) {
        final_write_[use.tile] = use.writes ? &step : final_write_[use.tile];
      }
    }
  }

  Program run() {
    for (const Step& step : graph_.steps) {
      const Task& task = graph_.tasks[step.task];
      transfer(step.before, task);
      perform(step, task);
      transfer(step.after, task);
      for (const Region& region : step.released) {
        builder_.seal(region);
      }
    }
    return builder_.finish();
  }

 private:
  PlacedBox located(PlacedBox place, BufferId buffer) const {
    place.address += place.space == Space::kDram ? graph_.buffers[buffer].address : 0;
    return place;
  }

  // A layer pays for the loads of what it reads, and for the stores of what it has computed.
  void transfer(const std::vector<Transfer>& transfers, const Task& task) {
    for (const Transfer& each : transfers) {
      const bool own = std::ranges::any_of(task.uses, [&](const Use& use) {
        return use.writes && graph_.tiles[use.tile].buffer == each.buffer;
      });
      builder_.book_to(each.to.space == Space::kDram && !own ? graph_.buffers[each.buffer].layer
                                                             : *task.layer);
      move(builder_, located(each.from, each.buffer), located(each.to, each.buffer));
    }
  }

  void perform(const Step& step, const Task& task) {
    places_.clear();
    for (std::size_t index = 0; index < task.uses.size(); ++index) {
      places_.push_back(located(step.places[index], graph_.tiles[task.uses[index].tile].buffer));
    }
    builder_.book_to(*task.layer);
    task.emit(builder_, places_);
    for (std::size_t index = 0; index < task.uses.size(); ++index) {
      const Use& use = task.uses[index];
      const DataTile& tile = graph_.tiles[use.tile];
      if (use.writes && final_write_[use.tile] == &step &&
          visibility_.buffers.contains(tile.buffer)) {
        const auto [engine, instruction] = builder_.last();
        visibility_.snapshots[index_of(engine)].push_back(
            {instruction, places_[index], tile.buffer, tile.box});
      }
    }
  }

  const Graph& graph_;
  Builder builder_;
  Visibility& visibility_;
  std::vector<const Step*> final_write_;  // By tile.
  std::vector<PlacedBox> places_;
};

}  // namespace

Compiled emit(Graph graph, const CompileTarget& target) {
  Compiled compiled{.visibility = visibility_of(graph), .mapping = mapping_of(graph, target)};
  Executable& executable = compiled.executable;
  executable.program = Emitter(graph, target.machine, compiled.visibility).run();
  executable.dram_bytes = graph.dram_bytes;
  executable.packed_bytes = std::move(graph.packed_bytes);
  for (const Buffer& buffer : graph.buffers) {
    if (buffer.is_given() && buffer.bytes > 0 && buffer.copy_of == kNone) {
      for (Segment& segment : buffer.contents()) {
        segment.address += buffer.address;
        executable.image.push_back(std::move(segment));
      }
    }
  }
  for (const Value& value : graph.values) {
    for (std::size_t index = 0; value.channels && index < value.layers.size(); ++index) {
      executable.live_channels[value.layers[index]] = *value.channels;
    }
  }
  for (const ValueId output : graph.outputs) {
    executable.outputs.push_back(placement_of(graph, graph.values[output]));
  }
  for (const ValueId argument : graph.arguments) {
    compiled.arguments[graph.values[argument].name] = placement_of(graph, graph.values[argument]);
  }
  return compiled;
}

}  // namespace lacuna::compiler
