#include "software/analysis/token_writers.h"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "software/analysis/energy.h"
#include "software/analysis/html/charts.h"
#include "software/analysis/tokens.h"
#include "software/base/table.h"

namespace lacuna {
namespace {

using TokenJson = nlohmann::ordered_json;

struct LabelledPhase {
  std::string label;
  const Phase& phase;
};

std::vector<LabelledPhase> labelled_phases(const TokenReport& report) {
  std::vector<LabelledPhase> phases;
  for (const Phase& phase : report.simulated.phases) {
    phases.push_back(
        {fmt::format("{}{}", phase.name, report.extrapolated ? ", simulated" : ""), phase});
  }
  if (report.extrapolated) {
    for (const Phase& phase : report.extrapolated->phases) {
      phases.push_back({fmt::format("{}, extrapolated", phase.name), phase});
    }
  }
  return phases;
}

std::string token_rate(const Phase& phase) {
  const double rate = phase.tokens_per_second();
  return rate < 999.5 ? fmt::format("{:.3g}", rate) : with_commas(std::llround(rate));
}

std::string brief_bytes(double bytes) { return html::brief(bytes) + "B"; }

TokenJson split_json(const ByContent& split) {
  TokenJson json{{"total", split.total()}};
  for (std::size_t content = 0; content < kContentNames.size(); ++content) {
    json[std::string(kContentNames[content])] = split.parts[content];
  }
  return json;
}

TokenJson token_json(const TokenFigures& figures) {
  const Phase* decode = figures.decode();
  TokenJson json{{"time_to_first_token_seconds", figures.first_token_seconds},
                 {"tokens_per_second",
                  decode != nullptr ? TokenJson(decode->tokens_per_second()) : TokenJson()}};
  for (const Phase& phase : figures.phases) {
    json[std::string(phase.name)] = {
        {"tokens", std::llround(phase.tokens)},
        {"cycles", std::llround(phase.cycles)},
        {"tokens_per_second", phase.tokens_per_second()},
        {"bytes_per_token", split_json(phase.bytes_per_token)},
        {"energy_pj_per_token", split_json(phase.energy_pj_per_token)}};
  }
  return json;
}

std::vector<html::Fact> token_facts(const TokenFigures& figures, std::string_view label) {
  std::vector<html::Fact> facts{
      {fmt::format("to the first token{}", label), duration(figures.first_token_seconds)}};
  for (const Phase& phase : figures.phases) {
    facts.push_back({fmt::format("tokens a second in {}{}", phase.name, label), token_rate(phase)});
  }
  facts.push_back({fmt::format("cycles{}", label), with_commas(std::llround(figures.cycles))});
  return facts;
}

// Each bar is whole, since a token of the prompt costs far less than one that is generated.
html::Markup split_bars(const TokenFigures& figures, ByContent Phase::*split,
                        std::string (*amount)(double)) {
  std::vector<html::Row> rows;
  for (const Phase& phase : figures.phases) {
    const ByContent& each = phase.*split;
    rows.push_back({std::string(phase.name), {}, amount(each.total())});
    for (const double part : each.parts) {
      rows.back().values.push_back(100 * ratio(part, each.total()));
    }
  }
  return html::bars({kContentNames.begin(), kContentNames.end()}, rows, true);
}

}  // namespace

void write_token_summary(std::ostream& out, const RunRecord& run, const Machine& machine) {
  const Generation& generation = *run.generation;
  const auto report = report_tokens(run, machine);
  if (report) {
    std::vector<TableRow> rows{
        {"Each token", "Tokens/s", "", "Total", "Weights", "Cache", "Activations"}};
    const auto add = [&](TableRow row, const ByContent& split, std::string (*amount)(double)) {
      row.push_back(amount(split.total()));
      std::ranges::transform(split.parts, std::back_inserter(row), amount);
      rows.push_back(std::move(row));
    };
    for (const auto& [label, phase] : labelled_phases(*report)) {
      add({label, token_rate(phase), "DRAM"}, phase.bytes_per_token, brief_bytes);
      add({"", "", "energy"}, phase.energy_pj_per_token, joules);
    }
    out << '\n';
    write_table(out, "<><>>>>", std::move(rows));
  }
  out << fmt::format("Model: {}; at least {} of DRAM\n", describe(generation),
                     brief_bytes(generation.whole.bytes()));
  if (generation.is_partial()) {
    out << extrapolation_note(generation, machine) << '\n';
  }
  if (report) {
    out << fmt::format("Time to the first token{}: {}\n", report->extrapolated ? ", simulated" : "",
                       duration(report->simulated.first_token_seconds));
  }
  if (report && report->extrapolated) {
    const TokenFigures& whole = *report->extrapolated;
    out << fmt::format("The whole model, extrapolated: {} to the first token; {} cycles and {}\n",
                       duration(whole.first_token_seconds), with_commas(std::llround(whole.cycles)),
                       joules(whole.energy_pj));
  }
}

void add_token_stats(TokenJson& stats, const RunRecord& run, const Machine& machine) {
  const Generation& generation = *run.generation;
  stats["generation"]["settings"] = {{"model_type", generation.model_type},
                                     {"weights", generation.seeded ? "seeded" : "checkpoint"},
                                     {"parameters", std::llround(generation.whole.parameters)},
                                     {"blocks", generation.blocks},
                                     {"simulated_blocks", generation.simulated_blocks},
                                     {"batch", generation.batch},
                                     {"context", generation.context_tokens},
                                     {"prefill", generation.prompt_tokens},
                                     {"decode", generation.passes()}};
  stats["generation"]["least_capacity_bytes"] = std::llround(generation.whole.bytes());
  const auto report = report_tokens(run, machine);
  if (report) {
    stats["generation"].update(token_json(report->simulated));
  }
  if (report && report->extrapolated) {
    const TokenFigures& whole = *report->extrapolated;
    stats["extrapolated"] = {{"note", extrapolation_note(generation, machine)},
                             {"fits_dram", generation.whole.bytes() <=
                                               static_cast<double>(machine.dram.capacity_bytes())},
                             {"cycles", std::llround(whole.cycles)},
                             {"seconds", whole.seconds},
                             {"dram_bytes", std::llround(whole.dram_bytes)},
                             {"energy_pj", whole.energy_pj}};
    stats["extrapolated"].update(token_json(whole));
  }
}

void add_token_sections(html::Page& page, const RunRecord& run, const Machine& machine) {
  const Generation& generation = *run.generation;
  const auto report = report_tokens(run, machine);
  page.section("Tokens", describe(generation) + ".");
  if (generation.is_partial()) {
    page.paragraph(extrapolation_note(generation, machine) +
                   " Whatever is not labelled so is of what was simulated.");
  }
  if (!report) {
    return;
  }
  page.add(html::facts(token_facts(report->simulated, report->extrapolated ? ", simulated" : "")));
  if (report->extrapolated) {
    page.add(html::facts(token_facts(*report->extrapolated, ", extrapolated")));
  }
  const TokenFigures& whole = report->extrapolated ? *report->extrapolated : report->simulated;
  const std::string label = report->extrapolated ? ", extrapolated" : "";
  page.section("DRAM bytes for each token" + label, "Shares, by what each address holds.", true);
  page.add(split_bars(whole, &Phase::bytes_per_token, brief_bytes));
  page.section("Energy for each token" + label,
               "Shares of an estimate: DRAM's by its bytes, the chip's by what a layer works on.",
               true);
  page.add(split_bars(whole, &Phase::energy_pj_per_token, joules));
}

}  // namespace lacuna
