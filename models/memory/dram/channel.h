#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "models/arch/parameters/dram.h"
#include "models/memory/dram/command.h"
#include "models/memory/dram/command_buses.h"
#include "models/memory/dram/controller.h"

namespace lacuna::dram {

// A controller for each pseudo channel, and the command buses that they share. Where two want a bus
// in the same cycle, they take turns.
class Channel {
 public:
  explicit Channel(const DramParameters& part) : buses_(part) {
    for (std::size_t index = 0; index < part.pseudo_channels; ++index) {
      controllers_.push_back(std::make_unique<Controller>(part, buses_));
    }
  }
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  const Controller& controller(std::size_t pseudo_channel) const {
    return *controllers_[pseudo_channel];
  }
  bool idle() const { return pending_ == 0; }
  bool has_free_bus(Cycle cycle) const { return buses_.any_free(cycle); }

  // Every command before `now` has to have been issued.
  void push(std::size_t pseudo_channel, std::size_t bank, const Transfer& transfer, Cycle now) {
    controllers_[pseudo_channel]->push(bank, transfer, now);
    ++pending_;
    stale_ = true;
  }

  // The cycle of the next command, unless a push comes before it.
  Cycle next_cycle() {
    if (stale_) {
      plan();
    }
    return next_cycle_;
  }

  // What holds that command back, and the command itself. Both follow a call of next_cycle().
  Wait wait() const { return controllers_[next_]->scheduler().wait(); }

  Command issue() {
    Command command{.pseudo_channel = next_};
    Controller* const own = controllers_[next_].get();
    own->issue(command);
    pending_ -= command.ends_transfer();
    stale_ = true;
    if (controllers_.size() > 1) {
      for (const auto& other : controllers_) {
        other->scheduler().give_way(command.cycle);
      }
      last_served_ = next_;
    }
    return command;
  }

  // As the Scheduler's, once all may.
  std::uint64_t skip_refreshes(Cycle now) {
    for (const auto& each : controllers_) {
      if (!each->scheduler().may_skip(now)) {
        return 0;
      }
    }
    std::uint64_t skipped = 0;
    for (const auto& each : controllers_) {
      skipped += each->scheduler().skip_refreshes(now);
    }
    stale_ = true;
    return skipped;
  }

 private:
  // At a tie the first after the last served wins.
  void plan() {
    stale_ = false;
    next_ = 0;
    next_cycle_ = controllers_[0]->scheduler().next_cycle();
    for (std::size_t index = 1; index < controllers_.size(); ++index) {
      const Cycle cycle = controllers_[index]->scheduler().next_cycle();
      if (cycle < next_cycle_ ||
          (cycle == next_cycle_ && next_ <= last_served_ && index > last_served_)) {
        next_cycle_ = cycle;
        next_ = index;
      }
    }
  }

  CommandBuses buses_;
  std::vector<std::unique_ptr<Controller>> controllers_;
  std::size_t pending_ = 0;
  Cycle next_cycle_ = kNever;
  std::uint8_t next_ = 0;
  std::uint8_t last_served_ = 0;
  bool stale_ = true;
};

}  // namespace lacuna::dram
