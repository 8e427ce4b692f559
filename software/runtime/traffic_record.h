#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lacuna {

// A memory under one load. The latencies are those of reads, or of writes if there was no read.
struct LoadStep {
  std::optional<double> offered_gb_per_second;  // Empty if a trace, or all at once.
  std::uint64_t requests = 0;
  double gb_per_second = 0;
  double mean_latency_ns = 0;
  double p50_latency_ns = 0;
  double p99_latency_ns = 0;
};

// What `lacuna traffic` played, and how the memory took it.
struct TrafficRecord {
  bool from_trace = false;
  std::string kind;         // The trace's form, or the pattern. Empty for a trace without requests.
  std::string description;  // The same in words.
  std::uint64_t folded_requests = 0;
  std::optional<double> peak_gb_per_second;  // An ideal memory has none.
  std::vector<LoadStep> steps;
};

}  // namespace lacuna
