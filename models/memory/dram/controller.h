#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "models/arch/parameters/dram.h"
#include "models/memory/dram/command.h"
#include "models/memory/dram/command_buses.h"
#include "models/memory/dram/scheduler.h"
#include "tlm/ring.h"

namespace lacuna::dram {

// The controller of one data bus. Reads and writes wait apart for room in their bank's queue. Reads
// go first; writes go in batches, since each turn of the data bus costs time.
class Controller {
 public:
  Controller(const DramParameters& part, CommandBuses& buses);

  bool has_room(bool write) const { return waiting_count_[write] < depth_; }

  // Every command before `now` has to have been issued.
  void push(std::size_t bank, Transfer transfer, Cycle now) {
    transfer.arrival = arrivals_++;
    ++pending_[transfer.write];
    if (!transfer.write && waiting_count_[1] == 0 && scheduler_.has_room(bank)) {
      scheduler_.push(bank, transfer, now);  // With no write about, no read waits for this bank.
    } else {
      enqueue(bank, transfer, now);
    }
  }

  // Transfers that have been pushed and not yet wholly read or written.
  std::size_t pending(bool write) const { return pending_[write]; }
  std::size_t pending() const { return pending_[0] + pending_[1]; }
  bool in_write_batch() const { return batch_left_ > 0; }

  Scheduler& scheduler() { return scheduler_; }

  // The scheduler's next command.
  void issue(Command& command) {
    scheduler_.issue(command);
    if (command.ends_transfer()) {
      --pending_[command.transfer.write];
      if (waiting_count_[0] + waiting_count_[1] > 0) {
        dispatch(command.bank, command.cycle);
      }
    }
  }

 private:
  void enqueue(std::size_t bank, const Transfer& transfer, Cycle now);
  void dispatch(std::size_t bank, Cycle now);
  void dispatch_one(std::size_t bank, bool write, Cycle now);
  void fill(std::size_t bank, Cycle now);
  bool batch_due(Cycle now) const;

  const std::size_t depth_;
  const Cycle write_wait_;
  Scheduler scheduler_;
  std::vector<std::array<Ring<Transfer>, 2>> waiting_;  // By bank; as all pairs, reads and writes.
  std::array<std::size_t, 2> waiting_count_{};
  std::array<std::size_t, 2> pending_{};
  std::uint64_t arrivals_ = 0;
  std::size_t batch_left_ = 0;
  Cycle writes_wait_since_ = 0;
};

}  // namespace lacuna::dram
