#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "models/kernel/context.h"
#include "models/kernel/probe.h"
#include "software/runtime/run_record.h"
#include "software/runtime/waveform/signal.h"

namespace lacuna {

// The signals of a waveform, and where the values of each come from. The top scope has the clock,
// the cycle number and the layer; the others are the components, as far as `globs` match them.
struct SignalList {
  // The signals `clock` and `cycle` of a scope.
  struct Domain {
    std::uint64_t period_ps = 0;
    std::optional<std::size_t> wave;
    std::optional<std::size_t> number;
  };

  SignalList(Context& context, const std::vector<LayerRecord>& layers,
             const std::vector<std::string>& globs);

  Clock& clock;  // The core's.
  std::vector<Signal> signals;
  std::vector<Probe*> probes;  // For each signal. Null for those that follow.
  std::vector<Domain> domains;
  std::optional<std::size_t> layer;

 private:
  void add(Signal signal, Probe* probe = nullptr);
  void add_domain(const std::string& scope, const Clock& domain);
  void keep_matches(const std::vector<std::string>& globs);
};

}  // namespace lacuna
