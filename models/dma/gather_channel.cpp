#include "models/dma/gather_channel.h"

#include <algorithm>
#include <utility>

#include "models/arch/errors.h"
#include "models/kernel/reset.h"

namespace lacuna {

GatherChannel::GatherChannel(Unit& dma, Initiator& dram, const DmaParameters& parameters,
                             const ReduceParameters& reduce, std::size_t word_bytes)
    : dma_(dma),
      words_(parameters.words),
      pool_word_bytes_(reduce.word_bytes),
      buffer_bytes_(parameters.gather_kib * 1024),
      most_fetches_(2 * parameters.requests),
      offsets_(dma, "gather_offsets", word_bytes, parameters.index_words),
      indices_(dma, "gather_indices", word_bytes, parameters.index_words),
      scales_(dma, "gather_scales", word_bytes, parameters.index_words),
      dram_(dma, "gather_from_dram", dram, parameters.requests),
      scratchpad_(dma, "gather_from_scratchpad", Space::kScratchpad, words_, parameters.requests),
      pools_(dma, "gather_to_pools", Space::kPools, words_, parameters.requests),
      walk_(pool_word_bytes_) {
  if (parameters.cache_kib > 0) {
    cache_ = std::make_unique<CachedLink>(dma, dram_.port, parameters, counters_.dram_requests);
  }
  restore_on_reset(dma, walking_, unrequested_bytes_, fetching_, buffered_bytes_, bytes_dealt_,
                   writing_);
}

State GatherChannel::work() {
  acknowledge();
  if (!walking_ && !begin_gather() && fetching_.empty() && writing_.empty()) {
    return instructions_.vacant();
  }
  words_written_ = 0;
  dma_.work_for(instructions_.layer());
  const bool walked = walking_ && walk();
  const bool cached = cache_ && cache_->step();
  const bool busy = write_slices() || walked || cached;
  counters_.cycles += busy;
  return busy ? kBusy : waiting_for();
}

// At most one instruction retires in a cycle.
void GatherChannel::acknowledge() {
  bool retired = false;
  for (; pools_.answer() != nullptr; writing_.pop()) {
    if (writing_.front()) {
      if (std::exchange(retired, true)) {
        return;
      }
      instructions_.retire();
    }
    pools_.pop();
  }
}

bool GatherChannel::begin_gather() {
  const Gather* gather = instructions_.next<Gather>();
  if (gather == nullptr) {
    return false;
  }
  if (gather->rows == 0 || gather->vector_bytes == 0 || gather->source.space == Space::kPools) {
    instructions_.reject();
  }
  if (const auto& narrow = gather->narrow;
      narrow &&
      (bits_of(narrow->codes.dtype) > 16 || !has_valid_scales(narrow->codes) ||
       gather->vector_bytes % sizeof(float) != 0 || gather->stored_bytes() > buffer_bytes_)) {
    throw HardwareFault(
        "found narrow vectors of {}, expected 4 to 16 bits, valid scales and at most "
        "dma.gather_kib in all",
        name_of(narrow->codes.dtype));
  }
  if (cache_ && !gather->reuses) {
    cache_->forget();
  }
  walk_.start(*gather);
  offsets_.start(gather->offsets, gather->rows + 1);
  indices_.start(gather->indices, gather->lookups);
  scales_.start(gather->scales, gather->scaling == Scaling::kEach ? gather->lookups : 0);
  instructions_.accept();
  walking_ = true;
  return true;
}

bool GatherChannel::walk() {
  bool moved = false;
  for (std::size_t lookups = 0; walking_ && take_step(lookups);) {
    moved = true;
  }
  moved |= offsets_.read_ahead();
  moved |= indices_.read_ahead();
  moved |= scales_.read_ahead();
  return moved;
}

// `lookups` counts those of this cycle.
bool GatherChannel::take_step(std::size_t& lookups) {
  if (unrequested_bytes_ > 0) {
    return lookups++ < words_ && request_part();
  }
  switch (walk_.next()) {
    case ListWalk::Next::kOffset:
      if (!offsets_.has_value()) {
        return false;
      }
      walk_.take_offset(offsets_.take());
      return true;
    case ListWalk::Next::kLookup:
      return lookups++ < words_ && look_up();
    case ListWalk::Next::kHeader:
      if (!can_write()) {
        return false;
      }
      write_word(walk_.header_address(), false, [&](ByteSpan word) { walk_.make_header(word); });
      return true;
    default:
      if (fetching_.size() == most_fetches_) {
        return false;
      }
      fetching_.push() = {.target = walk_.end_address(), .layer = dma_.layer()};
      walking_ = false;
      return true;
  }
}

bool GatherChannel::look_up() {
  const bool scaled = walk_.gather().scaling == Scaling::kEach;
  const std::size_t bytes = walk_.gather().stored_bytes();
  if (!can_request(bytes) || !indices_.has_value() || (scaled && !scales_.has_value())) {
    return false;
  }
  const std::uint32_t index = indices_.take();
  index_.set(index);
  lookup_ = walk_.take_lookup(index, scaled ? scales_.take() : 1);
  unrequested_bytes_ = bytes;
  ++lookups_;
  return request_part();
}

bool GatherChannel::can_request(std::size_t bytes) {
  return source().ready() && fetching_.size() < most_fetches_ &&
         buffered_bytes_ + std::min(bytes, buffer_bytes_) <= buffer_bytes_;
}

bool GatherChannel::request_part() {
  if (!can_request(unrequested_bytes_)) {
    return false;
  }
  const std::size_t bytes = std::min(unrequested_bytes_, buffer_bytes_);
  source().read(lookup_.source, bytes);
  fetching_.push() = {&source(), lookup_.target, lookup_.slice_pitch, dma_.layer(),
                      walk_.gather().narrow ? &walk_.gather() : nullptr};
  lookup_.source += bytes;
  lookup_.target += bytes / pool_word_bytes_ * lookup_.slice_pitch;
  unrequested_bytes_ -= bytes;
  buffered_bytes_ += bytes;
  counters_.dram_requests += &source() == &dram_;
  source_bytes_ += bytes;
  return true;
}

bool GatherChannel::write_slices() {
  const std::size_t before = words_written_;
  while (!fetching_.empty() && has_arrived(fetching_.front()) && can_write()) {
    Fetch& fetch = fetching_.front();
    dma_.work_for(fetch.layer);
    const bool ends_stream = fetch.source == nullptr;
    const ByteView rest = ends_stream ? ByteView() : in_fp32(fetch).subspan(bytes_dealt_);
    write_word(fetch.target, ends_stream, [&](ByteSpan word) {
      const auto padding =
          std::copy_n(rest.begin(), std::min(rest.size(), word.size()), word.begin());
      std::fill(padding, word.end(), 0);
    });
    fetch.target += fetch.slice_pitch;
    bytes_dealt_ += pool_word_bytes_;
    if (rest.size() <= pool_word_bytes_) {
      if (!ends_stream) {
        buffered_bytes_ -= fetch.source->answer().size();
        fetch.source->pop();
      }
      fetching_.pop();
      bytes_dealt_ = 0;
    }
  }
  return words_written_ > before;
}

// The hardware widens the values of each word as it writes that word, and the model all at once.
ByteView GatherChannel::in_fp32(const Fetch& fetch) {
  const Gather* gather = fetch.widens;
  if (gather == nullptr) {
    return fetch.source->answer();
  }
  if (bytes_dealt_ == 0) {
    const Gather::Narrow& narrow = *gather->narrow;
    widened_.resize(gather->vector_bytes / sizeof(float));
    if (!dma_.context().modes().timing_only) {
      widen_row(narrow.codes, fetch.source->answer().data(), widened_.size(),
                {static_cast<float>(narrow.scale), narrow.zero_point}, widened_.data());
    }
    widened_values_ += widened_.size();
    scaled_values_ += narrow.codes.scales ? widened_.size() : 0;
  }
  return {reinterpret_cast<const std::uint8_t*>(widened_.data()), gather->vector_bytes};
}

template <class Filler>
void GatherChannel::write_word(Address address, bool ends_stream, Filler fill) {
  pools_.write(address, pool_word_bytes_, fill);
  writing_.push() = ends_stream;
  ++words_written_;
  bytes_ += pool_word_bytes_;
}

Link& GatherChannel::source() {
  if (walk_.gather().source.space != Space::kDram) {
    return scratchpad_;
  }
  return cache_ ? static_cast<Link&>(*cache_) : dram_;
}

State GatherChannel::waiting_for() {
  if (!fetching_.empty()) {
    const Fetch& oldest = fetching_.front();
    dma_.work_for(oldest.layer);
    return !has_arrived(oldest) && oldest.source->space() == Space::kDram ? dram_wait_ : sram_wait_;
  }
  const bool refused = walking_ &&
                       (unrequested_bytes_ > 0 || walk_.next() == ListWalk::Next::kLookup) &&
                       !source().ready();
  return refused && source().space() == Space::kDram ? dram_wait_ : sram_wait_;
}

}  // namespace lacuna
