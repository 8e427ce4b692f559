#include <algorithm>
#include <iterator>
#include <map>

#include "models/arch/encoding/program_image.h"
#include "models/arch/errors.h"
#include "software/compiler/passes/open_blocks.h"
#include "software/compiler/passes/passes.h"

// What is given and what is a result keeps its address. What spills has one from its first store to
// its last load.
namespace lacuna::compiler {
namespace {

// First fit, with the end of all that is taken as the last hole.
class DramHeap {
 public:
  explicit DramHeap(std::map<Address, Address> holes) : holes_(std::move(holes)) {}
  explicit DramHeap(Address first) : holes_{{first, kNone}} {}

  const std::map<Address, Address>& holes() const { return holes_; }

  Address find(std::size_t bytes) const {
    return std::ranges::find_if(holes_,
                                [&](const auto& each) { return each.second - each.first >= bytes; })
        ->first;
  }

  Address take(std::size_t bytes) {
    const Address first = find(bytes);
    const Address end = holes_.extract(first).mapped();
    if (first + bytes < end) {
      holes_[first + bytes] = end;
    }
    return first;
  }

  // From `first` on, in the last hole.
  Address take_at(Address first, std::size_t bytes) {
    if (const auto last = std::prev(holes_.end()); last->first < first) {
      last->second = first;
    } else {
      holes_.erase(last);
    }
    holes_[first + bytes] = kNone;
    return first;
  }

  void release(Address first, std::size_t bytes) {
    Address end = first + bytes;
    if (auto above = holes_.extract(end)) {
      end = above.mapped();
    }
    const auto next = holes_.lower_bound(first);
    const bool joins = next != holes_.begin() && std::prev(next)->second == first;
    holes_[joins ? std::prev(next)->first : first] = end;
  }

 private:
  std::map<Address, Address> holes_;
};

constexpr std::size_t kDramAlignment = 1024;  // The widest word.

std::size_t dram_footprint(const Buffer& buffer) { return round_up(buffer.bytes, kDramAlignment); }

// Whose address it has.
BufferId host_of(const Buffer& buffer) { return std::min(buffer.replaces, buffer.copy_of); }

bool lasts(const Buffer& buffer) { return buffer.is_given() || buffer.is_result; }

// Calls visit(buffer, box, use), with a null `use` for a transfer.
template <class Visit>
void for_each_in_dram(const Graph& graph, const Step& step, const Visit& visit) {
  for (const auto* transfers : {&step.before, &step.after}) {
    for (const Transfer& transfer : *transfers) {
      if (transfer.from.space == Space::kDram || transfer.to.space == Space::kDram) {
        visit(transfer.buffer, transfer.from.space == Space::kDram ? transfer.from : transfer.to,
              nullptr);
      }
    }
  }
  for (std::size_t index = 0; index < step.places.size(); ++index) {
    if (const Use& use = graph.tasks[step.task].uses[index];
        step.places[index].space == Space::kDram) {
      visit(graph.tiles[use.tile].buffer, step.places[index], &use);
    }
  }
}

// Activations that only pass through DRAM can be compressed, unless a task works on them there or
// they move in parts so scattered that their blocks are opened again and again. They have the first
// bytes to themselves, as far as the DMA can keep their sizes.
class CompressedArena {
 public:
  CompressedArena(const Graph& graph, Address first, const Machine& machine)
      : block_bytes_(std::max(kDramAlignment, kBlockWords * machine.scratchpad.word_bytes)),
        first_(round_up(first, block_bytes_)),
        suits_(graph.buffers.size()) {
    if (!machine.dma.compression) {
      return;
    }
    for (const Step& step : graph.steps) {
      for_each_in_dram(graph, step, [&](BufferId id, auto&&...) {
        suits_[id] = !lasts(graph.buffers[id]) && !graph.buffers[id].is_carried;
      });
    }
    for (const Step& step : graph.steps) {
      for_each_in_dram(graph, step, [&](BufferId id, const Box& /*box*/, const Use* use) {
        const bool is_worked_on =
            use != nullptr && (use->writes || graph.tasks[step.task].engine == Engine::kGather);
        suits_[id] = suits_[id] && !is_worked_on;
      });
    }
    drop_the_scattered(graph, machine);
    for (BufferId id = 0; id < suits_.size(); ++id) {
      bytes_ += suits_[id] ? round_up(graph.buffers[id].bytes, block_bytes_) : 0;
    }
    // What later stages will need is not known yet.
    bytes_ = graph.stage > 0 ? graph.compressed_bytes : graph.later_nodes.empty() ? bytes_ : kNone;
    bytes_ = std::min({bytes_, machine.dma.compression_mib << 20,
                       machine.dram.capacity_bytes() / 4 / block_bytes_ * block_bytes_});
  }

  std::size_t bytes() const { return bytes_; }
  Address end(Address otherwise) const { return bytes_ > 0 ? first_ + bytes_ : otherwise; }

  bool take(BufferId id, Buffer& buffer) {
    const std::size_t bytes = round_up(buffer.bytes, block_bytes_);
    if (!suits_[id] || heap_.find(bytes) + bytes > first_ + bytes_) {
      return false;
    }
    buffer.address = kCompressed + heap_.take(bytes);
    return true;
  }

  void release(const Buffer& buffer) {
    heap_.release(buffer.address - kCompressed, round_up(buffer.bytes, block_bytes_));
  }

 private:
  void drop_the_scattered(const Graph& graph, const Machine& machine) {
    OpenBlocks blocks(machine);
    std::vector<std::size_t> moved(suits_.size());
    std::vector<std::size_t> opened(suits_.size());
    for (const Step& step : graph.steps) {
      for_each_in_dram(graph, step, [&](BufferId id, const Box& box, const Use* /*use*/) {
        moved[id] += box.bytes();
        opened[id] += suits_[id] ? blocks.move(id, box) : 0;
      });
    }
    for (BufferId id = 0; id < suits_.size(); ++id) {
      suits_[id] = suits_[id] && opened[id] <= moved[id] + moved[id] / 4;
    }
  }

  std::size_t block_bytes_;
  Address first_;
  std::size_t bytes_ = 0;
  DramHeap heap_{first_};
  std::vector<bool> suits_;
};

}  // namespace

Graph place_in_dram(Graph graph, const CompileTarget& target) {
  const Machine& machine = target.machine;
  const Address first =
      machine.sequencer.fetch ? round_up(kProgramDirectoryBytes, kDramAlignment) : 0;
  CompressedArena arena(graph, first, machine);
  if (graph.stage == 0) {
    graph.compressed_bytes = arena.bytes();
    graph.dram_bytes = arena.end(first);
    graph.dram_holes = {{graph.dram_bytes, kNone}};
  }
  DramHeap heap(std::move(graph.dram_holes));
  const auto place = [&](BufferId id) {
    Buffer& buffer = graph.buffers[id];
    buffer.is_placed = true;
    if (host_of(buffer) != kNone || arena.take(id, buffer)) {
      return;
    }
    // The image is there from the start, so it cannot lie where an earlier stage has spilled.
    buffer.address = lasts(buffer) ? heap.take_at(graph.dram_bytes, dram_footprint(buffer))
                                   : heap.take(dram_footprint(buffer));
    graph.dram_bytes = std::max(graph.dram_bytes, buffer.address + dram_footprint(buffer));
    if (graph.dram_bytes > machine.dram.capacity_bytes()) {
      throw InputError(
          "{}it needs {} bytes of DRAM and {} are available; raise dram.channels",
          graph.layer_names.empty() ? "" : "layer '" + graph.layer_names[buffer.layer] + "': ",
          graph.dram_bytes, machine.dram.capacity_bytes());
    }
  };
  for (BufferId id = 0; id < graph.buffers.size(); ++id) {
    if (lasts(graph.buffers[id]) && !graph.buffers[id].is_placed) {
      place(id);
    }
  }
  for (Buffer& buffer : graph.buffers) {
    if (host_of(buffer) != kNone) {
      buffer.address = graph.buffers[host_of(buffer)].address;
    }
  }
  std::vector<const Step*> last_use(graph.buffers.size());
  for (const Step& step : graph.steps) {
    for_each_in_dram(graph, step, [&](BufferId id, auto&&...) { last_use[id] = &step; });
  }
  for (Step& step : graph.steps) {
    for_each_in_dram(graph, step, [&](BufferId id, auto&&...) {
      if (!graph.buffers[id].is_placed) {
        place(id);
      }
    });
    for_each_in_dram(graph, step, [&](BufferId id, auto&&...) {
      if (last_use[id] == &step && !lasts(graph.buffers[id]) && !graph.buffers[id].is_awaited &&
          machine.compiler.allocate) {
        const Buffer& buffer = graph.buffers[id];
        buffer.address >= kCompressed ? arena.release(buffer)
                                      : heap.release(buffer.address, dram_footprint(buffer));
        step.released.push_back({{Space::kDram, buffer.address}, buffer.bytes});
        last_use[id] = nullptr;
      }
    });
  }
  graph.dram_holes = heap.holes();
  return graph;
}

}  // namespace lacuna::compiler
