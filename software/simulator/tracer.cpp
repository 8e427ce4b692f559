#include "software/simulator/tracer.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "software/runtime/waveform/gtkwave.h"
#include "software/runtime/waveform/vcd_writer.h"
#include "software/simulator/fst_writer.h"

namespace lacuna {

namespace {

std::unique_ptr<WaveformWriter> writer_for(const WaveformOptions& options,
                                           std::span<const Signal> signals) {
  return options.fst ? open_fst(*options.file, signals)
                     : std::make_unique<VcdWriter>(*options.file, signals);
}

}  // namespace

Tracer::Tracer(const sc_core::sc_module_name& name, SignalList list, const WaveformOptions& options,
               const CycleRange& cycles)
    : sc_module(name),
      list_(std::move(list)),
      timekeeper_(list_.clock.timekeeper()),
      file_(*options.file),
      recorder_(writer_for(options, list_.signals), list_.signals),
      first_ps_(start_of(cycles.first)),
      end_ps_(start_of(cycles.last == kNever ? kNever : cycles.last + 1)),
      most_cycles_(options.most_cycles) {
  for (const SignalList::Domain& domain : list_.domains) {
    recorder_.draw_clock(domain.period_ps, domain.wave, domain.number);
  }
  if (std::filesystem::is_regular_file(file_)) {
    write_gtkwave_files(file_, list_.signals, list_.clock.period().value());
  }
  listen(nullptr);
  SC_METHOD(approach);
  sensitive << alarm_;
  dont_initialize();
}

void Tracer::allow() {
  if (window_ != Window::kAhead || now_ps() >= end_ps_) {
    return;
  }
  if (now_ps() >= first_ps_) {
    open(now_ps());
  } else {
    timekeeper_.notify(alarm_);
  }
}

void Tracer::end_with_this_cycle() { end_ps_ = std::min(end_ps_, start_of(list_.clock.now() + 1)); }

void Tracer::set_layer(std::size_t layer) {
  layer_ = layer;
  show_layer();
}

void Tracer::close() {
  if (window_ == Window::kAhead) {
    spdlog::warn(
        "{} has no values: the run ended in cycle {}, and none of its cycles was asked for",
        file_.string(), list_.clock.now());
    window_ = Window::kOver;
  } else if (window_ == Window::kOpen) {
    finish(std::min(end_ps_, start_of(list_.clock.now())));
  }
}

// In hops, since an alarm far ahead would keep a deadlocked simulation going until then.
void Tracer::approach() {
  constexpr Cycle kHopCycles = 256;
  if (window_ != Window::kAhead || first_ps_ >= end_ps_) {
    return;
  }
  if (now_ps() >= first_ps_) {
    open(now_ps());
  } else if (sc_core::sc_pending_activity()) {
    const std::uint64_t hop_ps = std::max<std::uint64_t>(
        start_of(kHopCycles), sc_core::sc_time_to_pending_activity().value());
    alarm_.notify(sc_core::sc_time::from_value(std::min(first_ps_ - now_ps(), hop_ps)));
  }
}

void Tracer::open(std::uint64_t time_ps) {
  window_ = Window::kOpen;
  end_ps_ = time_ps + std::min(end_ps_ - time_ps, start_of(most_cycles_));
  recorder_.start(time_ps);
  listen(this);
  show_layer();
  for (const Probe* probe : list_.probes) {
    if (probe != nullptr) {
      probe->report(probe->value());
    }
  }
}

void Tracer::changed(std::size_t channel, std::uint64_t value) {
  if (const std::uint64_t time_ps = now_ps(); time_ps < end_ps_) {
    recorder_.set(time_ps, channel, value);
  } else {
    finish(end_ps_);
  }
}

void Tracer::pulsed(std::size_t channel, std::uint64_t value) {
  if (const std::uint64_t time_ps = now_ps(); time_ps < end_ps_) {
    recorder_.pulse(time_ps, channel, value, start_of(list_.clock.now() + 1));
  } else {
    finish(end_ps_);
  }
}

void Tracer::show_layer() {
  if (window_ == Window::kOpen && list_.layer) {
    changed(*list_.layer, layer_);
  }
}

void Tracer::finish(std::uint64_t time_ps) {
  window_ = Window::kOver;
  listen(nullptr);
  recorder_.finish(time_ps);
}

void Tracer::listen(ProbeSink* sink) {
  for (std::size_t signal = 0; signal < list_.probes.size(); ++signal) {
    if (Probe* probe = list_.probes[signal]) {
      probe->report_to(sink, signal);
    }
  }
}

std::uint64_t Tracer::start_of(Cycle cycle) const {
  std::uint64_t time_ps = 0;
  return __builtin_mul_overflow(cycle, list_.clock.period().value(), &time_ps) ? UINT64_MAX
                                                                               : time_ps;
}

}  // namespace lacuna
