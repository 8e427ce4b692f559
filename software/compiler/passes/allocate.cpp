#include <algorithm>
#include <array>
#include <utility>

#include "models/arch/errors.h"
#include "software/compiler/passes/address_space.h"
#include "software/compiler/passes/deadlines.h"
#include "software/compiler/passes/pages.h"
#include "software/compiler/passes/passes.h"

// Walks the steps, and gives each page its bytes from its first use to its last. Where there is no
// room, the pages go that cost least to fetch again for how long they are not needed.
namespace lacuna::compiler {
namespace {

class Allocator {
 public:
  Allocator(Graph& graph, const CompileTarget& target)
      : graph_(graph),
        target_(target),
        pages_(graph, target),
        space_(target.scratchpad_bytes),
        deadlines_(deadlines_of(graph, target)),
        elapsed_(1),
        finish_(graph.tasks.size()) {
    working_bytes_.resize(graph.tasks.size());
    for (const Node& node : graph.nodes) {
      std::fill_n(working_bytes_.begin() + node.tasks.first, node.tasks.size(), node.working_bytes);
    }
    for (const Step& step : graph.steps) {
      elapsed_.push_back(elapsed_.back() + graph.tasks[step.task].cycles + 1);
    }
  }

  void run() {
    for (step_ = 0; step_ < graph_.steps.size(); ++step_) {
      const Task& task = graph_.tasks[graph_.steps[step_].task];
      wanted_at_ = free_[index_of(task.engine)];
      for (const TaskId other : task.after) {
        wanted_at_ = std::max(wanted_at_, finish_[other]);
      }
      if (!reserve(task, true)) {
        start_afresh(task);
      }
      perform(task);
      release(task);
    }
  }

 private:
  // What a cycle of DRAM traffic counts as, in cycles of waiting: the waits are only estimates.
  static constexpr double kTrafficWeight = 20;

  PageId page_for(const Use& use) const {
    const DataTile& tile = graph_.tiles[use.tile];
    const PageId band = pages_.band_of(use.tile);
    if (use.by_dma && graph_.buffers[tile.buffer].is_shared) {
      return kNone;
    }
    if (pages_[use.tile].address != kNone) {
      return use.tile;
    }
    if (band != kNone && (use.by_dma || tile.box.has(tile.form))) {
      return band;
    }
    return use.by_dma && !(use.writes && graph_.buffers[tile.buffer].forwarded) ? kNone : use.tile;
  }

  double cycles_to_next_use(PageId id) const {
    const std::vector<std::size_t>& uses = pages_[id].uses;
    const auto again = std::ranges::upper_bound(uses, step_);
    return again == uses.end() ? 0 : elapsed_[*again] - elapsed_[step_];
  }

  // Finds a page for each use, or kNone for DRAM. Returns whether there was room.
  bool reserve(const Task& task, bool at_leisure) {
    held_.clear();
    for (const Use& use : task.uses) {
      held_.push_back(page_for(use));
    }
    for (std::size_t index = 0; index < task.uses.size(); ++index) {
      const Use& use = task.uses[index];
      begin_bands(use, at_leisure);
      const PageId page = held_[index] = page_for(use);
      if (page != kNone && pages_[page].address == kNone) {
        const double life = 2 * task.cycles + kDramLatencyCycles + cycles_to_next_use(page);
        const auto offer = best_offer(page, !use.writes, life, at_leisure);
        if (!offer) {
          return false;
        }
        accept(*offer, page);
      }
    }
    return true;
  }

  // A node that counts on most of the scratchpad would fetch again and again what a band displaces.
  bool has_room_for(PageId band) const {
    const std::size_t working = working_bytes_[graph_.steps[step_].task];
    return working + pages_[band].bytes <= target_.scratchpad_bytes / 8 * 7 ||
           working < target_.scratchpad_bytes / 2;
  }

  // A band comes into being with its first tile, unless what it would push out is worth more.
  void begin_bands(const Use& use, bool at_leisure) {
    const DataTile& tile = graph_.tiles[use.tile];
    const bool given = graph_.buffers[tile.buffer].is_given();
    for (std::size_t band = tile.bands.first; band < tile.bands.end; ++band) {
      const PageId id = pages_.of_band(band);
      if ((use.writes || given) && !std::exchange(pages_[id].begun, true) && at_leisure &&
          (given || has_room_for(id))) {
        const double life = elapsed_[pages_[id].uses.back() + 1] - elapsed_[step_];
        const auto offer = best_offer(id, false, life, true);
        if (offer && offer->cost <= traffic_cost(pages_[id].bytes, !given)) {
          accept(*offer, id);
        }
      }
    }
  }

  // The pages that the task holds lie so that the others do not fit between them.
  void start_afresh(const Task& task) {
    for (const PageId page : space_.pages_in({0, target_.scratchpad_bytes})) {
      evict(page);
    }
    if (!reserve(task, false)) {
      std::size_t bytes = 0;
      for (const Use& use : task.uses) {
        bytes += page_for(use) == kNone ? 0 : pages_[use.tile].bytes;
      }
      throw InputError("layer '{}': it needs {} bytes of scratchpad and {} are available; {}",
                       graph_.layer_names[*task.layer], bytes, target_.scratchpad_bytes,
                       target_.forced != nullptr ? "raise scratchpad.kib, or change the mapping"
                                                 : "raise scratchpad.kib");
    }
  }

  double traffic_cost(std::size_t bytes, bool stored) const {
    return kTrafficWeight * (stored ? 2 : 1) * (static_cast<double>(bytes) / target_.dram_rate + 8);
  }

  // Space is wanted for `life` cycles, so a page that is not needed for longer bears only a share.
  // A band goes only once, and does when the tiles that went in its stead have cost as much.
  double price_of(PageId victim, double life) const {
    const Pages::Page& page = pages_[victim];
    const double spent =
        pages_.is_band(victim) ? spent_ - std::max(page.spent_before, spent_at_last_band_) : 0;
    constexpr double kHeldWeight = 1000;
    const bool held =
        !pages_.is_band(victim) && graph_.buffers[graph_.tiles[victim].buffer].is_held;
    const double cost = traffic_cost(page.bytes, page.dirty) * (held ? kHeldWeight : 1);
    return std::max(cost - spent, cost / 1000) * life /
           (life + elapsed_[page.next_use()] - elapsed_[step_]);
  }

  std::optional<AddressSpace::Offer> best_offer(PageId id, bool is_loaded, double life,
                                                bool at_leisure) const {
    using Offer = AddressSpace::Offer;
    const std::size_t bytes = pages_[id].bytes;
    const double lead = kDramLatencyCycles + static_cast<double>(bytes) / target_.dram_rate;
    const Deadline& deadline = deadlines_[step_];
    const double in_time = is_loaded
                               ? std::max({std::min(deadline.start - lead, deadline.load) + delay_,
                                           wanted_at_ - lead, pages_.free_at(Engine::kLoad)})
                               : std::max(deadline.start + delay_, wanted_at_);
    const auto evicting = [&](PageId victim) -> std::optional<Offer> {
      const Pages::Page& page = pages_[victim];
      if (std::ranges::count(held_, victim) > 0) {
        return std::nullopt;
      }
      const double stored = std::max(page.written_at, pages_.free_at(Engine::kStore)) +
                            static_cast<double>(page.bytes) / target_.dram_rate;
      return Offer{price_of(victim, life), std::max(page.busy_until, page.dirty ? stored : 0)};
    };
    // Pages that last are packed together, so that they leave long runs free.
    const std::vector<std::size_t>& uses = pages_[id].uses;
    const bool lowest = !at_leisure || pages_.is_band(id) ||
                        (bytes < target_.scratchpad_bytes / 256 && uses.back() - step_ > 32);
    const auto waiting = [&](double cycle) {
      const double early =
          lowest ? std::max(cycle - wanted_at_, 0.0) * AddressSpace::kNegligible / 1e9 : 0;
      return at_leisure ? std::max(cycle - in_time, 0.0) + early : 0;
    };
    return space_.cheapest(bytes, lowest, evicting, waiting);
  }

  void accept(const AddressSpace::Offer& offer, PageId id) {
    Pages::Page& page = pages_[id];
    const Interval bytes{offer.address, offer.address + page.bytes};
    for (const PageId victim : space_.pages_in(bytes)) {
      evict(victim);
    }
    space_.take(bytes, id);
    page.address = offer.address;
    page.spent_before = spent_;
    page.written_at = page.busy_until = offer.free_at;
  }

  void evict(PageId id) {
    if (pages_.is_band(id)) {
      spent_at_last_band_ = spent_;
    } else {
      spent_ += traffic_cost(pages_[id].bytes, pages_[id].dirty);
    }
    pages_.write_back(id, step_);
    vacate(id);
  }

  void vacate(PageId id) {
    Pages::Page& page = pages_[id];
    space_.release(std::exchange(page.address, kNone), page.busy_until);
    page.valid = page.dirty = false;
  }

  void perform(const Task& task) {
    Step& step = graph_.steps[step_];
    double start = wanted_at_;
    for (std::size_t index = 0; index < task.uses.size(); ++index) {
      start = std::max(start, pages_.prepare(task.uses[index], held_[index], step_));
      step.places.push_back(pages_.place(task.uses[index].tile, held_[index]));
    }
    delay_ = std::max(delay_, start - deadlines_[step_].start);
    free_[index_of(task.engine)] = start + task.cycles;
    const double finish = finish_[step.task] = start + task.cycles + kHandOverCycles;
    for (std::size_t index = 0; index < task.uses.size(); ++index) {
      if (held_[index] != kNone) {
        pages_[held_[index]].busy_until = std::max(pages_[held_[index]].busy_until, finish);
      }
      if (task.uses[index].writes) {
        pages_.complete(task.uses[index].tile, held_[index], step_, finish);
      }
    }
  }

  void release(const Task& task) {
    const auto pass = [&](PageId id) {
      Pages::Page& page = pages_[id];
      while (page.next_use() <= step_) {
        ++page.next;
      }
      if (page.address != kNone && page.next_use() == kNone) {
        if (page.dirty) {
          graph_.steps[step_].released.push_back(in_scratchpad(page.address, page.bytes));
        }
        vacate(id);
      }
    };
    for (const Use& use : task.uses) {
      pages_.for_each_page(use.tile, pass);
      if (const TileId other = graph_.tiles[use.tile].overlapped; other != kNone) {
        pass(other);
      }
    }
  }

  Graph& graph_;
  const CompileTarget& target_;
  Pages pages_;
  AddressSpace space_;
  std::vector<std::size_t> working_bytes_;  // Of each task's node.
  std::size_t step_ = 0;
  std::vector<PageId> held_;  // By the present task, for each of its uses.
  double spent_ = 0;          // On evicting tiles.
  double spent_at_last_band_ = 0;

  // Estimated cycles.
  const std::vector<Deadline> deadlines_;
  double delay_ = 0;             // By which they have been missed already.
  std::vector<double> elapsed_;  // Of all tasks before each step.
  std::vector<double> finish_;
  std::array<double, kEngines> free_{};
  double wanted_at_ = 0;
};

}  // namespace

Graph allocate(Graph graph, const CompileTarget& target) {
  Allocator(graph, target).run();
  return place_in_dram(std::move(graph), target);
}

}  // namespace lacuna::compiler
