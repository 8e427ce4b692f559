#include "models/dma/pick_walk.h"

#include <algorithm>
#include <utility>

#include "models/arch/errors.h"
#include "models/arch/numbers.h"

namespace lacuna {

PickWalk::PickWalk(const Pick& pick, std::size_t piece_bytes)
    : pick_(pick),
      piece_bytes_(piece_bytes),
      done_(pick.count == 0 || pick.share == 0 ||
            (pick.row_bytes == 0 && pick.way != Pick::Way::kCount)) {}

void PickWalk::take(ByteView indices) {
  waits_ = false;
  rows_.clear();
  next_row_ = 0;
  for (std::size_t each = 0; each < indices.size() / sizeof(std::int32_t); ++each, ++position_) {
    const auto index = load<std::int32_t>(indices.data(), each);
    if (index < 0 || std::cmp_greater_equal(index, pick_.limit)) {
      throw HardwareFault("found the index {}, which is out of range: expected 0 to {}", index,
                          pick_.limit - 1);
    }
    note(index);
  }
}

void PickWalk::note(std::size_t index) {
  if (pick_.way == Pick::Way::kLookUp) {
    return rows_.push_back({index, position_});
  }
  if (index != pick_.key) {
    return;
  }
  const std::size_t match = matches_++;
  if (pick_.way == Pick::Way::kCount) {
    if (matches_ > pick_.rows) {
      throw HardwareFault("found the index {} more than {} times; those of one row have to differ",
                          index, pick_.rows);
    }
  } else if (match >= pick_.first && match - pick_.first < pick_.rows) {
    rows_.push_back(pick_.way == Pick::Way::kCollect
                        ? Row{position_ / pick_.share, match - pick_.first}
                        : Row{match - pick_.first, position_});
  }
}

bool PickWalk::needs_indices() const {
  const bool moves_matches = pick_.way == Pick::Way::kCollect || pick_.way == Pick::Way::kSpread;
  return position_ < pick_.count && !(moves_matches && matches_ >= pick_.first + pick_.rows);
}

Piece PickWalk::piece() const {
  constexpr std::size_t kIndexBytes = sizeof(std::int32_t);
  if (next_row_ < rows_.size()) {
    const Row& row = rows_[next_row_];
    Piece piece{Piece::Kind::kCopy, pick_.source + row.source * pick_.source_pitch + offset_,
                pick_.target + row.target * pick_.target_pitch + offset_};
    piece.bytes = std::min(room_of(piece, piece_bytes_), pick_.row_bytes - offset_);
    return piece;
  }
  if (needs_indices()) {
    return {.kind = Piece::Kind::kIndices,
            .source = {Space::kScratchpad, pick_.indices + position_ * kIndexBytes},
            .bytes = std::min(piece_bytes_ / kIndexBytes, pick_.count - position_) * kIndexBytes};
  }
  return {.kind = pick_.way == Pick::Way::kCount ? Piece::Kind::kNumber : Piece::Kind::kEnd,
          .target = pick_.target,
          .bytes = kIndexBytes,
          .row = matches_};
}

void PickWalk::advance(const Piece& piece) {
  waits_ = piece.kind == Piece::Kind::kIndices;
  done_ = !piece.reads();
  if (piece.kind == Piece::Kind::kCopy && (offset_ += piece.bytes) == pick_.row_bytes) {
    offset_ = 0;
    ++next_row_;
  }
}

}  // namespace lacuna
