#pragma once

#include <cstddef>
#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "software/runtime/waveform/signal.h"
#include "software/runtime/waveform/writer.h"

namespace lacuna {

// Turns values as they are set into value changes: the last one set in an instant counts. It also
// draws the clocks, which the model does not simulate. The writer gets the changes in batches, on
// another thread, and what it throws comes out of a later call.
class Recorder {
 public:
  Recorder(std::unique_ptr<WaveformWriter> writer, std::span<const Signal> signals);

  // Before start(). `wave` is high in the first half of each period, and `number` counts them.
  void draw_clock(std::uint64_t period_ps, std::optional<std::size_t> wave,
                  std::optional<std::size_t> number);

  // The file opens with what has been set by the end of this instant.
  void start(std::uint64_t time_ps);

  void set(std::uint64_t time_ps, std::size_t signal, std::uint64_t value) {
    if (time_ps > time_ps_) {
      advance_and_touch(time_ps, signal, value);
    } else {
      touch(signal, value);
    }
  }

  // The signal is 0 again from `end_ps`. Pulses that overlap end together.
  void pulse(std::uint64_t time_ps, std::size_t signal, std::uint64_t value, std::uint64_t end_ps) {
    set(time_ps, signal, value);
    pulses_.push_back(signal);
    pulses_end_ps_ = end_ps;
  }

  // Returns when the file is whole.
  void finish(std::uint64_t time_ps);

 private:
  struct Track {
    std::uint64_t value = 0;
    std::uint64_t written = 0;
    std::uint64_t mask = 0;
    bool touched = false;
  };

  struct DrawnClock {
    void aim() { edge_ps = cycle * period_ps + (high ? period_ps / 2 : period_ps); }

    std::uint64_t period_ps = 0;
    std::optional<std::size_t> wave;
    std::optional<std::size_t> number;
    bool high = false;
    std::uint64_t cycle = 0;
    std::uint64_t edge_ps = 0;  // The next.
  };

  void touch(std::size_t signal, std::uint64_t value) {
    Track& track = tracks_[signal];
    track.value = value;
    touched_[touches_] = static_cast<std::uint32_t>(signal);
    touches_ += track.touched ? 0 : 1;
    track.touched = true;
  }

  // Apart from set(), whose usual case then saves no registers.
  [[gnu::noinline]] void advance_and_touch(std::uint64_t time_ps, std::size_t signal,
                                           std::uint64_t value);
  void advance(std::uint64_t time_ps);
  void move_to(std::uint64_t time_ps);
  void draw_edge(DrawnClock& clock);
  void jump_to(std::uint64_t time_ps);
  void open_file();
  void end_instant();
  void hand_over_if_full();
  void hand_over();

  std::unique_ptr<WaveformWriter> writer_;
  bool opened_ = false;
  std::uint64_t time_ps_ = 0;
  std::vector<Track> tracks_;
  std::vector<std::uint32_t> touched_;  // The first `touches_`, in this instant.
  std::size_t touches_ = 0;
  std::vector<DrawnClock> clocks_;
  std::vector<std::size_t> pulses_;
  std::uint64_t pulses_end_ps_ = 0;
  std::vector<ValueChange> batch_;
  ValueChange* batch_end_;
  std::vector<ValueChange> batch_in_writing_;
  std::future<void> writing_;  // Last, since its destructor waits for the thread.
};

}  // namespace lacuna
