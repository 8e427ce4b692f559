#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "models/arch/parameters/dram.h"
#include "models/memory/dram/command.h"
#include "tlm/ring.h"

namespace lacuna::dram {

// One bank as the scheduler sees it: its open row, and the transfers queued for it, oldest first.
class BankQueue {
 public:
  explicit BankQueue(const DramParameters& part)
      : row_hit_limit_(part.row_hit_limit), policy_(part.page_policy) {}

  std::size_t size() const { return transfers_.size(); }
  bool open() const { return open_; }

  // A bit for each kind of command that a transfer could use next, and that transfer's position.
  unsigned offers() const { return offers_; }
  std::uint32_t position(Kind kind) const { return positions_[kind]; }

  // Whether that has changed the offers.
  bool push(const Transfer& transfer) {
    transfers_.push() = transfer;
    ++queued_[transfer.write];
    return consider(size() - 1);
  }

  // Carries out an offer, or a refresh's precharge, and fills in what the command is for.
  void execute(Command& command) {
    if (command.moves_data()) {
      move_burst(command);
      return;
    }
    open_ = command.kind == kActivate;
    if (open_) {
      command.transfer = transfers_.front();
      row_ = command.transfer.row;
      used_ = false;
      accesses_ = 0;
    }
    reconsider();
  }

 private:
  static constexpr unsigned bit(Kind kind) { return 1U << kind; }
  static constexpr unsigned kHits = 1U << kRead | 1U << kWrite;

  void move_burst(Command& command) {
    const std::size_t position = positions_[command.kind];
    Transfer& transfer = transfers_[position];
    command.transfer = transfer;
    command.row_hit = used_;
    used_ = true;
    if (transfer.bursts > 1) {
      --transfer.bursts;
      ++transfer.burst;
      offers_ &= ~bit(kPrecharge);
      return;
    }
    --queued_[transfer.write];
    for (std::size_t index = position; index > 0; --index) {
      transfers_[index] = transfers_[index - 1];
    }
    transfers_.pop();
    ++accesses_;
    reconsider();
    if (policy_ != PagePolicy::kOpen && should_close()) {
      command.closes = true;
      open_ = false;
      reconsider();
    }
  }

  bool should_close() const {
    const bool no_hit = (offers_ & kHits) == 0;
    return policy_ == PagePolicy::kClosed ||
           (no_hit && (policy_ == PagePolicy::kClosedAdaptive || size() > 0));
  }

  void reconsider() {
    offers_ = 0;
    const unsigned wanted = (queued_[0] > 0 ? bit(kRead) : 0) | (queued_[1] > 0 ? bit(kWrite) : 0);
    for (std::size_t next = 0; next < size() && (offers_ & kHits) != wanted; ++next) {
      consider(next);
      if (!open_) {
        return;
      }
    }
  }

  // The oldest transfer may have its row opened. Of those that hit the open row, the oldest read
  // and the oldest write may go, unless that would pass an access to the same line. Under the
  // closed policy a row is for the oldest alone.
  bool consider(std::size_t position) {
    const Transfer& transfer = transfers_[position];
    if (!open_ || transfer.row != row_) {
      if (position == 0) {
        offers_ |= bit(open_ ? kPrecharge : kActivate);
      }
      return position == 0;
    }
    const Kind kind = transfer.write ? kWrite : kRead;
    if ((offers_ & bit(kind)) != 0 || (position > 0 && !may_pass(position))) {
      return false;
    }
    if (accesses_ < row_hit_limit_) {
      offers_ &= ~bit(kPrecharge);
    }
    offers_ |= bit(kind);
    positions_[kind] = position;
    return true;
  }

  bool may_pass(std::size_t position) const {
    for (std::size_t older = 0; older < position; ++older) {
      if (transfers_[older].same_line(transfers_[position])) {
        return false;
      }
    }
    return policy_ != PagePolicy::kClosed;
  }

  Ring<Transfer> transfers_;
  std::array<std::uint32_t, 2> queued_{};  // Reads and writes.
  unsigned offers_ = 0;
  std::array<std::uint8_t, 4> positions_{};
  bool open_ = false;
  bool used_ = false;  // Since the row was opened.
  std::uint32_t row_ = 0;
  std::size_t accesses_ = 0;  // Whole transfers, since then.
  std::size_t row_hit_limit_;
  PagePolicy policy_;
};

}  // namespace lacuna::dram
