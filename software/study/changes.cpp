#include "software/study/changes.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "models/arch/machine.h"
#include "software/base/text.h"

namespace lacuna::study {
namespace {

using Kind = Change::Kind;

// Empty for what is not compared.
std::optional<Kind> kind_of_entry(const RunStats::Entry& entry) {
  const std::string& key = entry.key;
  if (key.starts_with("config.") || key.starts_with("generation.settings.") ||
      key.starts_with("parameters.") || key == "workload" || key == "seed") {
    return Kind::kConfiguration;
  }
  if (key == "timing_only") {  // Earlier results lack the key.
    return entry.text == "true" ? std::optional(Kind::kConfiguration) : std::nullopt;
  }
  if (key == "status") {
    return Kind::kStatus;
  }
  if (!entry.is_number || key.starts_with("host.")) {
    return std::nullopt;
  }
  if (key.starts_with("extrapolated.") && key.find("_per_token.") == std::string::npos) {
    return Kind::kExtrapolated;
  }
  if (key.starts_with("layers.")) {
    if (key.ends_with(".dense_macs")) {
      return Kind::kCounters;
    }
    return key.ends_with(".cycles") ? std::optional(Kind::kLayers) : std::nullopt;
  }
  if (key.find(".parts.") != std::string::npos || key.find("_by_") != std::string::npos ||
      (key.starts_with("memory.") && !key.ends_with("_bytes"))) {
    return Kind::kCounters;
  }
  if (key == "cycles" || key == "seconds" || key.ends_with(".busy") || key.ends_with(".idle")) {
    return Kind::kCycles;
  }
  if (key.find(".stalls.") != std::string::npos) {
    return Kind::kStalls;
  }
  if (key.ends_with("_bytes") && key.find('.') != std::string::npos) {
    return Kind::kBytes;
  }
  return key == "energy_pj.total" ? Kind::kEnergy : Kind::kCounters;
}

double size_of_change(const Change& change, double run_cycles) {
  if (change.kind <= Kind::kStatus) {
    return 0;
  }
  const double before = parse_real(change.before).value_or(0);
  const double difference = parse_real(change.after).value_or(0) - before;
  const bool in_cycles = change.kind == Kind::kStalls || change.kind == Kind::kLayers ||
                         (change.kind == Kind::kCycles && change.key != "seconds");
  const double whole = in_cycles ? run_cycles : before;
  return difference == 0 ? 0 : difference / std::abs(whole == 0 ? difference : whole);
}

}  // namespace

bool Change::exceeds(double tolerance) const {
  if (kind <= Kind::kStatus) {
    return kind == Kind::kStatus;
  }
  return kind == Kind::kCounters ? tolerance == 0 : std::abs(size) > tolerance;
}

bool is_default_of_one_version(const Change& change) {
  static const auto kDefaults = [] {
    Machine machine;
    machine.resolve();
    std::map<std::string, std::string> defaults;
    for (const Parameter* parameter : machine.parameters()) {
      defaults["config." + parameter->key()] = parameter->text();
    }
    return defaults;
  }();
  const auto usual = kDefaults.find(change.key);
  if (usual == kDefaults.end() || !change.is_one_sided()) {
    return false;
  }
  const std::string text = change.before + change.after;
  return text == usual->second ||
         (parse_real(text) && parse_real(text) == parse_real(usual->second));
}

std::vector<Change> changes_between(const RunStats& before, const RunStats& after) {
  std::map<std::string, Change> entries;
  const auto add = [&](const RunStats& run, std::string Change::*side) {
    for (const RunStats::Entry& entry : run.entries) {
      if (const auto kind = kind_of_entry(entry)) {
        entries.try_emplace(entry.key, Change{*kind, entry.key}).first->second.*side = entry.text;
      }
    }
  };
  add(before, &Change::before);
  add(after, &Change::after);

  const double run_cycles = parse_real(before.text("cycles")).value_or(0);
  std::vector<Change> changes;
  for (auto& [key, change] : entries) {
    // A unit's counter that only one run has is one that another version of the program added.
    if (change.kind == Kind::kBytes && key.starts_with("units.") && change.is_one_sided()) {
      change.kind = Kind::kCounters;
    }
    change.size = size_of_change(change, run_cycles);
    if (change.kind <= Kind::kStatus ? change.before != change.after : change.size != 0) {
      changes.push_back(std::move(change));
    }
  }
  std::ranges::stable_sort(changes, {}, [](const Change& change) {
    const bool is_new = change.kind == Kind::kCounters && change.is_one_sided();
    return std::tuple(change.kind, change.key != "cycles", is_new, -std::abs(change.size));
  });
  return changes;
}

}  // namespace lacuna::study
