#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "models/arch/machine.h"
#include "software/graph/generation.h"
#include "software/runtime/run_record.h"

// What a language model's tokens cost.
namespace lacuna {

struct ByContent {
  double total() const { return parts[0] + parts[1] + parts[2]; }

  std::array<double, kContentNames.size()> parts{};
};

// The passes that take the prompts, or those that take one token of each sequence.
struct Phase {
  double tokens_per_second() const { return tokens / seconds; }

  std::string_view name;
  double tokens = 0;  // That went in, over the whole batch.
  double cycles = 0;
  double seconds = 0;
  ByContent bytes_per_token;  // Of DRAM.
  ByContent energy_pj_per_token;
};

struct TokenFigures {
  const Phase* decode() const { return phases.back().name == "decode" ? &phases.back() : nullptr; }

  double cycles = 0;
  double seconds = 0;
  double dram_bytes = 0;
  double energy_pj = 0;
  double first_token_seconds = 0;
  std::vector<Phase> phases;
};

struct TokenReport {
  TokenFigures simulated;
  std::optional<TokenFigures> extrapolated;  // To the whole model, if blocks were left out.
};

// Nothing unless a language model ran to its end.
std::optional<TokenReport> report_tokens(const RunRecord& run, const Machine& machine);

// "llama, 8.03G seeded parameters; a context of 4,096; 1 new token"
std::string describe(const Generation& generation);

// What a run of only some blocks is, and is not.
std::string extrapolation_note(const Generation& generation, const Machine& machine);

// "12.3 ms"
std::string duration(double seconds);

}  // namespace lacuna
