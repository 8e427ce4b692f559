#include "software/simulator/signal_list.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "models/kernel/component.h"
#include "software/runtime/waveform/selection.h"

namespace lacuna {

SignalList::SignalList(Context& context, const std::vector<LayerRecord>& layers,
                       const std::vector<std::string>& globs)
    : clock(context.clock()) {
  add_domain("", clock);
  std::vector<std::string> layer_names(layers.size());
  std::ranges::transform(layers, layer_names.begin(), &LayerRecord::name);
  if (!layers.empty()) {
    layer_names.emplace_back("(none)");
    layer = signals.size();
    add({"", "layer", std::max(static_cast<int>(std::bit_width(layers.size())), 2), layer_names});
  }
  for (const Component* component : context.components()) {
    if (component->clock().period() != clock.period()) {
      add_domain(component->path(), component->clock());
    }
    for (Probe* probe : component->probes()) {
      // gtkwave gives no names to the values of a single bit.
      const int bits = std::max(probe->bits(), probe->labels().empty() ? 1 : 2);
      add({component->path(), probe->name(), bits,
           probe->name().ends_with("_layer") ? layer_names : probe->labels()},
          probe);
    }
  }
  keep_matches(globs);
}

void SignalList::add(Signal signal, Probe* probe) {
  signals.push_back(std::move(signal));
  probes.push_back(probe);
}

void SignalList::add_domain(const std::string& scope, const Clock& domain) {
  domains.push_back({domain.period().value(), signals.size(), signals.size() + 1});
  add({scope, "clock", 1});
  add({scope, "cycle", 64});
}

// The top scope comes first and is kept, so `layer` stays where it is.
void SignalList::keep_matches(const std::vector<std::string>& globs) {
  const std::vector<bool> matched = match_signals(globs, signals);
  std::vector<Signal> all_signals = std::exchange(signals, {});
  const std::vector<Probe*> all_probes = std::exchange(probes, {});
  std::vector<std::optional<std::size_t>> places(matched.size());
  for (std::size_t index = 0; index < matched.size(); ++index) {
    if (matched[index] || all_signals[index].scope.empty()) {
      places[index] = signals.size();
      add(std::move(all_signals[index]), all_probes[index]);
    }
  }
  for (Domain& domain : domains) {
    domain = {domain.period_ps, places[*domain.wave], places[*domain.number]};
  }
  std::erase_if(domains, [](const Domain& domain) { return !domain.wave && !domain.number; });
}

}  // namespace lacuna
