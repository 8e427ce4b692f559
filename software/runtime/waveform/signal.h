#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace lacuna {

// One line of a waveform.
struct Signal {
  std::string scope;  // "reduce.fsm1", or empty at the top.
  std::string name;
  int bits = 1;
  std::vector<std::string> labels;  // For an enumeration, the name of each value. Any text.

  std::string path() const { return scope.empty() ? name : scope + "." + name; }

  // "pool [7:0]".
  std::string name_and_range() const;

  // "2=its%20name": one word of ASCII that is no keyword of VCD.
  std::string legend_of(std::size_t value) const;
};

// The scope round all others.
constexpr const char* kTopScope = "lacuna";

constexpr const char* kWaveformVersion = "Lacuna waveform 1";

struct ScopeVisitor {
  std::function<void(const std::string& scope)> enter;
  std::function<void(std::size_t signal)> declare;
  std::function<void()> leave;
};

// Goes through the signals in order, as a file's header does. The signals of one scope stand
// together, before those of the scopes inside it.
void walk_scopes(std::span<const Signal> signals, const ScopeVisitor& visitor);

}  // namespace lacuna
