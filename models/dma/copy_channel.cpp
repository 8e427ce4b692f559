#include "models/dma/copy_channel.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

#include "models/kernel/reset.h"

namespace lacuna {

CopyChannel::CopyChannel(Unit& dma, Engine engine, Initiator& dram, BlockStore* blocks,
                         const DmaParameters& parameters, std::size_t word_bytes)
    : dma_(dma),
      words_(parameters.words),
      requests_(parameters.requests),
      word_bytes_(word_bytes),
      word_shift_(std::countr_zero(word_bytes)),
      rearrange_bytes_(parameters.rearrange_kib * 1024),
      instructions_(dma, engine),
      sources_(make_ports("from", engine != Engine::kStore ? &dram : nullptr, blocks,
                          engine != Engine::kLoad)),
      targets_(make_ports("to", engine != Engine::kLoad ? &dram : nullptr, blocks,
                          engine != Engine::kStore)),
      rearranger_(words_ * word_bytes, rearrange_bytes_),
      bytes_(dma, fmt::format("{}_bytes", name_of(engine)), "bytes",
             fmt::format("Bytes that the {} channel wrote", name_of(engine)),
             priced_at(&EnergyParameters::buffer_byte_pj)),
      busy_(dma, fmt::format("{}_busy", name_of(engine)), 1, "The channel moves a piece on") {
  restore_on_reset(dma, walk_, rearranger_, reading_, writing_);
}

CopyChannel::Ports CopyChannel::make_ports(const char* direction, Initiator* dram,
                                           BlockStore* blocks, bool on_chip) {
  const auto name = [&](const char* memory) {
    return fmt::format("{}_{}_{}", name_of(instructions_.engine()), direction, memory);
  };
  Ports ports;
  if (dram != nullptr) {
    ports[0] = std::make_unique<DirectLink>(dma_, name("dram"), *dram, requests_);
    ports[3] = blocks != nullptr ? blocks->make_link() : nullptr;
  }
  if (on_chip) {
    ports[1] = std::make_unique<DirectLink>(dma_, name("scratchpad"), Space::kScratchpad, words_,
                                            requests_);
    ports[2] = std::make_unique<DirectLink>(dma_, name("pools"), Space::kPools, words_, requests_);
  }
  return ports;
}

TwoWayLink& CopyChannel::port(const Ports& ports, const Location& location) const {
  const bool is_compressed =
      ports[3] && location.space == Space::kDram && (location.address & kCompressed) != 0;
  const auto& port = ports[is_compressed ? 3 : static_cast<std::size_t>(location.space)];
  if (!port) {
    instructions_.reject();
  }
  return *port;
}

State CopyChannel::work() {
  acknowledge();
  const bool wrote = write();
  const bool busy = read() || wrote;
  busy_.set(busy);
  if (busy) {
    ++counters_.cycles;
    return kBusy;
  }
  if (!reading_.empty()) {
    const Transfer& oldest = reading_.front();
    dma_.work_for(oldest.layer);
    const bool unanswered = oldest.source != nullptr && oldest.source->answer().empty();
    return waiting_for(unanswered ? *oldest.source : *oldest.target);
  }
  if (walk_) {
    dma_.work_for(instructions_.layer());
    const Piece next = std::visit([](const auto& walk) { return walk.piece(); }, *walk_);
    return waiting_for(port(sources_, next.source));
  }
  if (writing_.empty()) {
    return instructions_.vacant();
  }
  dma_.work_for(writing_.front().layer);
  if (writing_.front().target == nullptr) {
    dma_.stay_awake();  // It retires in the next cycle.
    return on_chip_;
  }
  return waiting_for(*writing_.front().target);
}

// At most one instruction retires in a cycle.
void CopyChannel::acknowledge() {
  bool retired = false;
  for (; !writing_.empty() && writing_.front().is_acknowledged(); writing_.pop()) {
    if (writing_.front().last) {
      if (std::exchange(retired, true)) {
        return;
      }
      instructions_.retire();
    }
    if (writing_.front().target != nullptr) {
      writing_.front().target->pop();
    }
  }
}

bool CopyChannel::write() {
  std::size_t words = 0;
  for (; !reading_.empty(); reading_.pop()) {
    const Transfer& transfer = reading_.front();
    const ByteView answer = transfer.source != nullptr ? transfer.source->answer() : ByteView();
    if ((transfer.source != nullptr && answer.empty()) ||
        words + words_in(transfer.piece.bytes) > words_ ||
        (transfer.target != nullptr && !transfer.target->ready())) {
      break;
    }
    words += words_in(transfer.piece.bytes);
    dma_.work_for(transfer.layer);
    deliver(transfer, answer);
    if (transfer.source != nullptr) {
      transfer.source->pop();
    }
    if (transfer.target != nullptr) {
      bytes_ += transfer.piece.bytes;
      counters_.dram_requests += transfer.target->space() == Space::kDram;
    }
    if (transfer.target != nullptr || transfer.last) {
      writing_.push() = {transfer.target, transfer.last, transfer.layer};
    }
  }
  return words > 0;
}

void CopyChannel::deliver(const Transfer& transfer, ByteView data) {
  const Piece& piece = transfer.piece;
  switch (piece.kind) {
    case Piece::Kind::kCopy:
      return transfer.target->write(piece.target.address, data);
    case Piece::Kind::kFill:
      padding_.assign(piece.bytes, piece.fill);
      return transfer.target->write(piece.target.address, padding_);
    case Piece::Kind::kEmit:
      return transfer.target->write(rearranger_.target(piece), rearranger_.data(piece));
    case Piece::Kind::kIndices:
      return std::get<PickWalk>(*walk_).take(data);
    case Piece::Kind::kNumber: {
      std::array<std::uint8_t, sizeof(std::uint32_t)> number{};
      store<std::uint32_t>(number.data(), 0, piece.row);
      return transfer.target->write(piece.target.address, number);
    }
    case Piece::Kind::kEnd:
      return;
    default:
      return rearranger_.take(piece, data);
  }
}

bool CopyChannel::read() {
  return (walk_ || begin_instruction()) &&
         std::visit([this](auto& walk) { return read(walk); }, *walk_);
}

template <class Generator>
bool CopyChannel::read(Generator& walk) {
  if (walk.done()) {
    instructions_.reject();  // It has nothing to move.
  }
  std::size_t words = 0;
  while (words < words_ && reading_.size() < requests_ && !awaits_indices()) {
    const Piece piece = walk.piece();
    TwoWayLink* source = piece.reads() ? &port(sources_, piece.source) : nullptr;
    TwoWayLink* target = piece.writes() ? &port(targets_, piece.target) : nullptr;
    if (words + words_in(piece.bytes) > words_ || (source != nullptr && !source->ready())) {
      break;
    }
    words += words_in(piece.bytes);
    dma_.work_for(instructions_.layer());
    if (source != nullptr) {
      source->read(piece.source.address, piece.bytes);
      counters_.dram_requests += source->space() == Space::kDram;
    }
    walk.advance(piece);
    reading_.push() = {.piece = piece,
                       .source = source,
                       .target = target,
                       .last = walk.done(),
                       .layer = instructions_.layer()};
    if (walk.done()) {
      walk_.reset();
      break;
    }
  }
  return words > 0;
}

bool CopyChannel::awaits_indices() const {
  const auto* pick = std::get_if<PickWalk>(&*walk_);
  return pick != nullptr && pick->waits();
}

bool CopyChannel::begin_instruction() {
  const Operation* operation = instructions_.next();
  if (operation == nullptr) {
    return false;
  }
  const std::size_t piece_bytes = words_ * word_bytes_;
  if (const auto* copy = std::get_if<Copy>(operation)) {
    walk_ = CopyWalk(*copy, piece_bytes);
  } else if (const auto* windows = std::get_if<Windows>(operation)) {
    walk_ = WindowWalk(*windows, piece_bytes);
  } else if (const auto* pick = std::get_if<Pick>(operation)) {
    walk_ = PickWalk(*pick, piece_bytes);
  } else {
    walk_ = RearrangeWalk(*instructions_.next<Rearrange>(), piece_bytes, rearrange_bytes_);
  }
  instructions_.accept();
  return true;
}

State CopyChannel::waiting_for(const Link& port) const {
  return port.space() == Space::kDram ? dram_ : on_chip_;
}

}  // namespace lacuna
