#include "models/memory/dram/controller.h"

namespace lacuna::dram {

Controller::Controller(const DramParameters& part, CommandBuses& buses)
    : depth_(part.queue_depth),
      write_wait_(part.write_wait),
      scheduler_(part, buses),
      waiting_(part.ranks * part.banks_per_rank()) {}

void Controller::enqueue(std::size_t bank, const Transfer& transfer, Cycle now) {
  if (transfer.write && waiting_count_[1] == 0) {
    writes_wait_since_ = now;
  }
  waiting_[bank][transfer.write].push() = transfer;
  ++waiting_count_[transfer.write];
  if (waiting_count_[1] > 0) {
    dispatch(bank, now);
  }
}

// Only `bank` has changed, but the start or the end of a batch concerns every bank.
void Controller::dispatch(std::size_t bank, Cycle now) {
  bool was_in_batch = in_write_batch();
  fill(bank, now);
  while (in_write_batch() != was_in_batch || batch_due(now)) {
    if (batch_due(now)) {
      batch_left_ = waiting_count_[1];
      writes_wait_since_ = now;
    }
    was_in_batch = in_write_batch();
    for (std::size_t each = 0; each < waiting_.size() && waiting_count_[was_in_batch] > 0; ++each) {
      fill(each, now);
    }
  }
}

bool Controller::batch_due(Cycle now) const {
  return waiting_count_[1] > 0 && !in_write_batch() &&
         (!has_room(true) || pending_[0] == 0 || now - writes_wait_since_ >= write_wait_);
}

void Controller::fill(std::size_t bank, Cycle now) {
  const bool write = in_write_batch();
  while (in_write_batch() == write && !waiting_[bank][write].empty() && scheduler_.has_room(bank)) {
    dispatch_one(bank, write, now);
  }
}

// Accesses to one line keep their order: if an older one waits on the other side, that side moves.
void Controller::dispatch_one(std::size_t bank, bool write, Cycle now) {
  const Transfer& transfer = waiting_[bank][write].front();
  const Ring<Transfer>& others = waiting_[bank][!write];
  for (std::size_t index = 0; index < others.size() && others[index].arrival < transfer.arrival;
       ++index) {
    if (others[index].same_line(transfer)) {
      write = !write;
      break;
    }
  }
  scheduler_.push(bank, waiting_[bank][write].front(), now);
  waiting_[bank][write].pop();
  --waiting_count_[write];
  if (write && in_write_batch()) {
    --batch_left_;
  }
}

}  // namespace lacuna::dram
