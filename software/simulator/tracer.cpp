#include "software/simulator/tracer.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "models/arch/errors.h"
#include "software/runtime/waveform/gtkwave.h"

namespace lacuna {

Tracer::Tracer(const sc_core::sc_module_name& name, SignalList list,
               const std::filesystem::path& file, const CycleRange& cycles, Cycle most_cycles)
    : sc_module(name),
      list_(std::move(list)),
      file_(file),
      recorder_(file, list_.signals),
      first_ps_(start_of(cycles.first)),
      end_ps_(start_of(cycles.last == kNever ? kNever : cycles.last + 1)),
      most_cycles_(most_cycles) {
  using Kind = SignalList::Source::Kind;
  for (std::size_t index = 0; index < list_.sources.size(); ++index) {
    const SignalList::Source& source = list_.sources[index];
    if (source.kind == Kind::kClock) {
      recorder_.draw_clock(index, source.clock->period().value());
    } else if (source.kind == Kind::kCycle) {
      recorder_.draw_cycle_number(index, source.clock->period().value());
    } else if (source.kind == Kind::kLayer) {
      layer_signal_ = index;
    }
  }
  if (std::filesystem::is_regular_file(file)) {
    write_gtkwave_files(file, list_.signals, list_.clock.period().value());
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
    list_.clock.timekeeper().notify(alarm_);
  }
}

void Tracer::end_with_this_cycle() { end_ps_ = std::min(end_ps_, start_of(list_.clock.now() + 1)); }

void Tracer::set_layer(std::size_t layer) {
  layer_ = layer;
  if (window_ == Window::kOpen && layer_signal_) {
    touched(*layer_signal_);
  }
}

void Tracer::close() {
  if (failure_) {
    std::rethrow_exception(failure_);
  }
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
  for (std::size_t index = 0; index < list_.sources.size(); ++index) {
    if (list_.sources[index].probe != nullptr || index == layer_signal_) {
      touched(index);
    }
  }
}

// An exception from here ends the simulation, but SystemC keeps only its text.
void Tracer::touched(std::size_t channel) {
  try {
    const Probe* probe = list_.sources[channel].probe;
    if (now_ps() >= end_ps_) {
      finish(end_ps_);
    } else if (probe == nullptr) {
      recorder_.set(now_ps(), channel, layer_);
    } else if (probe->is_pulse() && probe->value() != 0) {
      recorder_.pulse(now_ps(), channel, probe->value(), start_of(list_.clock.now() + 1));
    } else {
      recorder_.set(now_ps(), channel, probe->value());
    }
  } catch (const InputError&) {
    failure_ = std::current_exception();
    listen(nullptr);
    throw;
  }
}

void Tracer::finish(std::uint64_t time_ps) {
  window_ = Window::kOver;
  listen(nullptr);
  recorder_.finish(time_ps);
}

void Tracer::listen(ProbeSink* sink) {
  for (std::size_t index = 0; index < list_.sources.size(); ++index) {
    if (Probe* probe = list_.sources[index].probe) {
      probe->report_to(sink, index);
    }
  }
}

std::uint64_t Tracer::start_of(Cycle cycle) const {
  std::uint64_t time_ps = 0;
  return __builtin_mul_overflow(cycle, list_.clock.period().value(), &time_ps) ? UINT64_MAX
                                                                               : time_ps;
}

}  // namespace lacuna
