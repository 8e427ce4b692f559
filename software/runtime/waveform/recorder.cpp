#include "software/runtime/waveform/recorder.h"

#include <algorithm>
#include <utility>

namespace lacuna {
namespace {

constexpr std::size_t kChangesInABatch = 1 << 16;

}  // namespace

// A batch is handed over only between instants, so it has room for one more.
Recorder::Recorder(std::unique_ptr<WaveformWriter> writer, std::span<const Signal> signals)
    : writer_(std::move(writer)),
      touched_(signals.size() + 1),
      batch_(kChangesInABatch + signals.size()),
      batch_end_(batch_.data()) {
  for (const Signal& signal : signals) {
    tracks_.push_back({.mask = ~std::uint64_t{0} >> (64 - signal.bits)});
  }
}

void Recorder::draw_clock(std::uint64_t period_ps, std::optional<std::size_t> wave,
                          std::optional<std::size_t> number) {
  clocks_.push_back({period_ps, wave, number});
}

void Recorder::start(std::uint64_t time_ps) { jump_to(time_ps); }

void Recorder::finish(std::uint64_t time_ps) {
  if (time_ps > time_ps_) {
    advance(time_ps);
  }
  end_instant();
  hand_over();
  writing_.get();
  writer_->finish(time_ps_);
}

void Recorder::advance_and_touch(std::uint64_t time_ps, std::size_t signal, std::uint64_t value) {
  advance(time_ps);
  touch(signal, value);
}

void Recorder::advance(std::uint64_t time_ps) {
  end_instant();
  if (!pulses_.empty() && pulses_end_ps_ <= time_ps) {
    move_to(pulses_end_ps_);
    for (const std::size_t signal : pulses_) {
      touch(signal, 0);
    }
    pulses_.clear();
    if (time_ps_ == time_ps) {
      return;
    }
    end_instant();
  }
  move_to(time_ps);
}

// Draws the edges up to and at `time_ps`. The clocks skip the rest of a very long silence, which
// would fill the disk with nothing else.
void Recorder::move_to(std::uint64_t time_ps) {
  constexpr int kMostSilentEdges = 1 << 21;
  time_ps_ = time_ps;
  for (int edges = 0; !clocks_.empty(); ++edges) {
    DrawnClock& clock = *std::ranges::min_element(clocks_, {}, &DrawnClock::edge_ps);
    if (clock.edge_ps > time_ps) {
      return;
    }
    if (edges >= kMostSilentEdges && clock.edge_ps < time_ps) {
      return jump_to(time_ps);
    }
    draw_edge(clock);
    hand_over_if_full();
  }
}

// Clocks change at every edge, so they go straight into the batch.
inline void Recorder::draw_edge(DrawnClock& clock) {
  const auto put = [&](std::size_t signal, std::uint64_t value) {
    tracks_[signal].written = value;
    *batch_end_++ = {clock.edge_ps, value, signal};
  };
  const bool rises = !clock.high;
  if (clock.wave) {
    clock.high = rises;
    put(*clock.wave, rises ? 1 : 0);
  }
  clock.cycle += rises ? 1 : 0;
  if (rises && clock.number) {
    put(*clock.number, clock.cycle);
  }
  clock.aim();
}

void Recorder::jump_to(std::uint64_t time_ps) {
  time_ps_ = time_ps;
  for (DrawnClock& clock : clocks_) {
    clock.cycle = time_ps / clock.period_ps;
    clock.high = clock.wave && time_ps % clock.period_ps < clock.period_ps / 2;
    clock.aim();
    if (clock.wave) {
      touch(*clock.wave, clock.high ? 1 : 0);
    }
    if (clock.number) {
      touch(*clock.number, clock.cycle);
    }
  }
}

void Recorder::open_file() {
  std::vector<std::uint64_t> values;
  for (Track& track : tracks_) {
    values.push_back(track.written = track.value & track.mask);
  }
  writer_->start(time_ps_, values);
  opened_ = true;
}

void Recorder::end_instant() {
  if (!opened_) {
    open_file();
  }
  const std::uint64_t time_ps = time_ps_;
  ValueChange* end = batch_end_;
  for (const std::uint32_t signal : std::span(touched_).first(std::exchange(touches_, 0))) {
    Track& track = tracks_[signal];
    const std::uint64_t value = track.value & track.mask;
    *end = {time_ps, value, signal};
    end += value == track.written ? 0 : 1;
    track.written = value;
    track.touched = false;
  }
  batch_end_ = end;
  hand_over_if_full();
}

inline void Recorder::hand_over_if_full() {
  if (batch_end_ >= batch_.data() + kChangesInABatch) {
    hand_over();
  }
}

void Recorder::hand_over() {
  const std::span<const ValueChange> changes(batch_.data(), batch_end_);
  if (writing_.valid()) {
    writing_.get();
  }
  batch_in_writing_.resize(batch_.size());
  batch_.swap(batch_in_writing_);
  batch_end_ = batch_.data();
  writing_ = std::async([this, changes] { writer_->write(changes); });
}

}  // namespace lacuna
