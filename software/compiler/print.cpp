#include "software/compiler/print.h"

#include <fmt/format.h>

#include <array>

#include "models/arch/encoding/encoding.h"
#include "software/base/terminal.h"

namespace lacuna::compiler {
namespace {

std::string spell(const Value& value) {
  constexpr std::array kRoles{" weight", " input", " state"};
  std::string text =
      fmt::format("{}: {}{}{}", value.name, name_of(value.dtype), describe(value.shape()),
                  value.constant ? kRoles[static_cast<std::size_t>(value.role)] : "");
  if (value.buffer != kNone) {
    text += fmt::format(" @s{}+{} by {}", value.buffer, value.view.offset,
                        describe(value.view.strides));
  }
  return text;
}

std::string spell(const work::Map& map) {
  constexpr std::array kFunctions{"exp",       "sigmoid", "tanh", "silu", "gelu",
                                  "gelu_tanh", "erf",     "log",  "sin",  "cos"};
  const auto term = [](const work::Map::Term& each) {
    constexpr std::array kPrefixes{"in", "f", "step"};
    return each.kind == work::Map::Term::Kind::kNumber
               ? fmt::format("{}", each.number)
               : fmt::format("{}{}", kPrefixes[static_cast<std::size_t>(each.kind)], each.index);
  };
  std::string text =
      map.function ? fmt::format(" {}(in0);", kFunctions[static_cast<std::size_t>(*map.function)])
                   : "";
  for (const work::Map::Step& step : map.steps) {
    const std::string third = step.opcode == Opcode::kWhere ? ", " + term(step.c) : "";
    text += step.opcode ? fmt::format(" {} {}({}, {}{});", name_of(step.dtype),
                                      name_of(*step.opcode), term(step.a), term(step.b), third)
                        : fmt::format(" {}({});", name_of(step.dtype), term(step.a));
  }
  return text;
}

std::string spell(const PlacedBox& place) {
  std::string text = fmt::format("{}{}", place.space == Space::kDram ? "dram+" : "", place.address);
  for (const Box::Axis& axis : place.axes) {
    text += axis.count > 1 ? fmt::format(" {}x{}", axis.count, axis.stride) : "";
  }
  return text;
}

void print_node(std::ostream& out, const Graph& graph, const Node& node) {
  std::string head = fmt::format("{} = {}", spell(graph.values[node.output]), name_of(node.work));
  if (const auto* map = node.as<work::Map>()) {
    head += spell(*map);
  } else if (const auto* product = node.as<work::Product>();
             product != nullptr && product->finish) {
    head += fmt::format(" from {}, clamped to [{}, {}]", name_of(product->finish->dtype),
                        product->finish->low, product->finish->high);
  }
  out << printable(head) << '\n';
  for (const ValueId input : node.inputs) {
    out << (input == kNone ? "" : "    " + printable(spell(graph.values[input])) + '\n');
  }
  for (std::size_t index = 0; node.layers.size() > 1 && index < node.layers.size(); ++index) {
    out << "    does layer " << printable(graph.layer_names[node.layers[index]]) << '\n';
  }
  if (node.tasks.size() > 0) {
    out << fmt::format("    tasks {} to {}, by {}:", node.tasks.first, node.tasks.end - 1,
                       node.mapping.loop_order);
    for (const auto& [key, size] : node.mapping.tile) {
      out << ' ' << key << ' ' << size;
    }
    out << '\n';
  }
}

void print_step(std::ostream& out, const Graph& graph, const Step& step) {
  const Task& task = graph.tasks[step.task];
  const auto print_transfers = [&](const std::vector<Transfer>& transfers) {
    for (const Transfer& each : transfers) {
      out << fmt::format("    copy s{}: {} -> {}\n", each.buffer, spell(each.from), spell(each.to));
    }
  };
  print_transfers(step.before);
  out << fmt::format("task {} of {} on {}:", step.task, printable(graph.layer_names[*task.layer]),
                     name_of(task.engine));
  for (std::size_t index = 0; index < task.uses.size(); ++index) {
    const DataTile& tile = graph.tiles[task.uses[index].tile];
    out << fmt::format(" {} s{}[{}]{}", task.uses[index].writes ? "writes" : "reads", tile.buffer,
                       spell(PlacedBox{tile.box}),
                       step.places.empty() ? "" : " at " + spell(step.places[index]));
  }
  out << '\n';
  print_transfers(step.after);
}

}  // namespace

void print(std::ostream& out, const Graph& graph) {
  for (const Node& node : graph.nodes) {
    print_node(out, graph, node);
  }
  for (const ValueId output : graph.outputs) {
    out << "output " << printable(spell(graph.values[output])) << '\n';
  }
  for (BufferId id = 0; id < graph.buffers.size(); ++id) {
    if (const Buffer& buffer = graph.buffers[id]; !buffer.is_temporary) {
      out << fmt::format("s{}: {} bytes{}{}{}", id, buffer.bytes,
                         buffer.is_given() ? ", given" : "", buffer.is_result ? ", a result" : "",
                         buffer.forwarded ? ", forwarded" : "")
          << (buffer.bands.size() > 0 ? fmt::format(", {} bands", buffer.bands.size()) : "")
          << (buffer.spilled_bytes > 0 ? fmt::format(", {} spilled", buffer.spilled_bytes) : "")
          << (buffer.address > 0 ? fmt::format(", at {} in DRAM\n", buffer.address) : "\n");
    }
  }
  for (const Step& step : graph.steps) {
    print_step(out, graph, step);
  }
}

void print(std::ostream& out, const Program& program) {
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    for (std::size_t index = 0; index < program[engine].size(); ++index) {
      out << fmt::format("{} {}: {}\n", kEngineNames[engine], index,
                         disassemble(program[engine][index]));
    }
  }
}

}  // namespace lacuna::compiler
