#include "software/runtime/waveform/signal.h"

#include <fmt/core.h>

namespace lacuna {

std::string Signal::name_and_range() const {
  return bits > 1 ? fmt::format("{} [{}:0]", name, bits - 1) : name;
}

std::string Signal::legend_of(std::size_t value) const {
  std::string word = fmt::format("{}=", value);
  for (const unsigned char letter : labels[value]) {
    const bool plain = letter > ' ' && letter <= '~' && letter != '$' && letter != '%';
    word += plain ? std::string(1, static_cast<char>(letter)) : fmt::format("%{:02X}", letter);
  }
  return word;
}

void walk_scopes(std::span<const Signal> signals, const ScopeVisitor& visitor) {
  std::string open;  // Like `wanted`, it has a dot after each name.
  const auto move_to = [&](const std::string& wanted) {
    for (; !wanted.starts_with(open); open.resize(open.rfind('.', open.size() - 2) + 1)) {
      visitor.leave();
    }
    while (open != wanted) {
      const std::string name =
          wanted.substr(open.size(), wanted.find('.', open.size()) - open.size());
      visitor.enter(name);
      open += name + ".";
    }
  };
  for (std::size_t index = 0; index < signals.size(); ++index) {
    const std::string& scope = signals[index].scope;
    move_to(fmt::format("{}.{}{}", kTopScope, scope, scope.empty() ? "" : "."));
    visitor.declare(index);
  }
  move_to("");
}

}  // namespace lacuna
