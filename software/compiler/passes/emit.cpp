#include <algorithm>
#include <utility>

#include "software/compiler/move.h"
#include "software/compiler/passes/guarded_loads.h"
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

Mapping empty_mapping(const Graph& graph, const CompileTarget& target) {
  Mapping mapping{target.scratchpad_bytes, std::vector<LayerMapping>(graph.layer_names.size())};
  for (std::size_t layer = 0; layer < mapping.layers.size(); ++layer) {
    mapping.layers[layer].name = graph.layer_names[layer];
    mapping.layers[layer].runs_in = layer;
  }
  return mapping;
}

void add_to_mapping(const Graph& graph, std::vector<LayerMapping>& layers) {
  for (const Node& node : graph.nodes) {
    for (const std::size_t layer : node.layers) {
      LayerMapping own = layer == node.layer ? node.mapping : LayerMapping{};
      own.name = graph.layer_names[layer];
      own.runs_as = name_of(node.work);
      own.runs_in = node.layer;
      own.result = layers[layer].result;
      own.spilled_bytes = layers[layer].spilled_bytes;
      layers[layer] = std::move(own);
    }
  }
  std::vector<bool> is_used(graph.buffers.size());
  for (const DataTile& tile : graph.tiles) {
    is_used[tile.buffer] = true;
  }
  for (const Value& value : graph.values) {
    for (const std::size_t layer : value.layers) {
      if (value.buffer == kNone) {
        layers[layer].result = "fused";
      } else if (graph.stage == 0 || is_used[value.buffer]) {
        layers[layer].result = where_it_lives(graph.buffers[value.buffer]);
      }
    }
  }
  for (const Buffer& buffer : graph.buffers) {
    if (buffer.spilled_bytes > 0) {
      layers[buffer.layer].spilled_bytes += buffer.spilled_bytes;
    }
  }
}

class Emitter {
 public:
  Emitter(const Graph& graph, const Machine& machine)
      : graph_(graph),
        builder_(machine),
        is_seen_(graph.buffers.size()),
        final_write_(graph.tiles.size()) {
    for (const Value& value : graph.values) {
      if (value.buffer != kNone && !value.layers.empty()) {
        is_seen_[value.buffer] = true;
      }
    }
    for (const Step& step : graph.steps) {
      for (const Use& use : graph.tasks[step.task].uses) {
        final_write_[use.tile] = use.writes ? &step : final_write_[use.tile];
      }
    }
  }

  Stage run() {
    for (const Step& step : graph_.steps) {
      const Task& task = graph_.tasks[step.task];
      prepare(step, task);
      perform(step, task);
      for (const Transfer& each : step.after) {
        transfer(each, task, std::nullopt);
      }
      for (const Region& region : step.released) {
        builder_.seal(region);
      }
    }
    return {builder_.finish(), std::move(snapshots_), builder_.take_host_calls()};
  }

 private:
  PlacedBox located(PlacedBox place, BufferId buffer) const {
    place.address += place.space == Space::kDram ? graph_.buffers[buffer].address : 0;
    return place;
  }

  // Guarded loads come last, as the others may bring their count.
  void prepare(const Step& step, const Task& task) {
    for (const bool guarded : {false, true}) {
      for (const Transfer& each : step.before) {
        if (const auto first = guarded_loads_.first(step, each.buffer);
            first.has_value() == guarded) {
          transfer(each, task, guard_of(step, first));
        }
      }
    }
  }

  std::optional<Guard> guard_of(const Step& step, std::optional<std::size_t> first) const {
    if (!first) {
      return std::nullopt;
    }
    return Guard{step.places.back().address + graph_.tasks[step.task].guard->count, *first};
  }

  // A layer pays for the loads of what it reads, and for the stores of what it has computed.
  void transfer(const Transfer& each, const Task& task, std::optional<Guard> guard) {
    const bool own = std::ranges::any_of(task.uses, [&](const Use& use) {
      return use.writes && graph_.tiles[use.tile].buffer == each.buffer;
    });
    builder_.book_to(each.to.space == Space::kDram && !own ? graph_.buffers[each.buffer].layer
                                                           : *task.layer);
    builder_.guard_with(guard);
    move(builder_, located(each.from, each.buffer), located(each.to, each.buffer));
  }

  void perform(const Step& step, const Task& task) {
    places_.clear();
    for (std::size_t index = 0; index < task.uses.size(); ++index) {
      places_.push_back(located(step.places[index], graph_.tiles[task.uses[index].tile].buffer));
    }
    builder_.book_to(*task.layer);
    builder_.guard_with(
        guard_of(step, task.guard ? std::optional(task.guard->first) : std::nullopt));
    task.emit(builder_, Places(places_).first(places_.size() - (task.guard ? 1 : 0)));
    for (std::size_t index = 0; index < task.uses.size(); ++index) {
      const Use& use = task.uses[index];
      const DataTile& tile = graph_.tiles[use.tile];
      if (use.writes && final_write_[use.tile] == &step && is_seen_[tile.buffer]) {
        const auto [engine, instruction] = builder_.last();
        snapshots_[index_of(engine)].push_back(
            {instruction, places_[index], tile.buffer, tile.box});
      }
    }
  }

  const Graph& graph_;
  const GuardedLoads guarded_loads_{graph_};
  Builder builder_;
  Snapshots snapshots_;
  std::vector<bool> is_seen_;             // By buffer.
  std::vector<const Step*> final_write_;  // By tile.
  std::vector<PlacedBox> places_;
};

// All that is known once the first stage has its addresses.
Compiled outline_of(const Graph& graph, const CompileTarget& target) {
  Compiled compiled{.visibility = visibility_of(graph), .mapping = empty_mapping(graph, target)};
  Executable& executable = compiled.executable;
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

}  // namespace

Stage emit(const Graph& graph, const CompileTarget& target) {
  return Emitter(graph, target.machine).run();
}

void record_stage(const Graph& graph, const Stage& stage, const CompileTarget& target,
                  Compiled& compiled) {
  if (graph.stage == 0) {
    compiled = outline_of(graph, target);
    compiled.executable.host_calls = stage.host_calls;
  }
  compiled.stages = graph.stage + 1;
  add_to_mapping(graph, compiled.mapping.layers);
  compiled.forecast.add(stage.program, target.machine);
  for (const std::vector<Snapshot>& snapshots : stage.snapshots) {
    for (const Snapshot& snapshot : snapshots) {
      ++compiled.visibility.buffers.at(snapshot.buffer).snapshots;
    }
  }
  Executable& executable = compiled.executable;
  executable.dram_bytes = graph.dram_bytes;
  executable.packed_bytes.insert(graph.packed_bytes.begin(), graph.packed_bytes.end());
  executable.expert_bytes.insert(graph.expert_bytes.begin(), graph.expert_bytes.end());
  for (const Buffer& buffer : graph.buffers) {
    if (buffer.is_given() && buffer.bytes > 0 && buffer.copy_of == kNone) {
      compiled.given.push_back({{Space::kDram, buffer.address}, buffer.bytes});
      for (Segment& segment : buffer.contents()) {
        segment.address += buffer.address;
        executable.image.push_back(std::move(segment));
      }
    }
  }
}

}  // namespace lacuna::compiler
