#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <systemc>

#include "software/runtime/waveform/recorder.h"
#include "software/runtime/waveform/selection.h"
#include "software/simulator/signal_list.h"
#include "software/simulator/waveform_options.h"

namespace lacuna {

// Listens to the probes while its window is open, and only then. The window is the part of `cycles`
// from allow() to end_with_this_cycle(), and no longer than the options' `most_cycles`.
class Tracer final : public sc_core::sc_module, private ProbeSink {
 public:
  Tracer(const sc_core::sc_module_name& name, SignalList list, const WaveformOptions& options,
         const CycleRange& cycles);

  void allow();
  void end_with_this_cycle();
  void set_layer(std::size_t layer);

  void close();

 private:
  using SC_CURRENT_USER_MODULE = Tracer;

  enum class Window : std::uint8_t { kAhead, kOpen, kOver };

  void approach();
  void open(std::uint64_t time_ps);
  void changed(std::size_t channel, std::uint64_t value) override;
  void pulsed(std::size_t channel, std::uint64_t value) override;
  void show_layer();
  [[gnu::noinline]] void finish(std::uint64_t time_ps);
  void listen(ProbeSink* sink);
  std::uint64_t now_ps() const { return timekeeper_.now(); }
  std::uint64_t start_of(Cycle cycle) const;

  SignalList list_;
  Timekeeper& timekeeper_;
  std::filesystem::path file_;
  Recorder recorder_;
  std::uint64_t first_ps_;
  std::uint64_t end_ps_;
  Cycle most_cycles_;
  Window window_ = Window::kAhead;
  std::size_t layer_ = 0;
  sc_core::sc_event alarm_;
};

}  // namespace lacuna
