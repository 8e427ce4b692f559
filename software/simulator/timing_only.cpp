#include "software/simulator/timing_only.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "models/arch/errors.h"
#include "software/base/text.h"
#include "software/runtime/written_outputs.h"

namespace lacuna {
namespace {

[[noreturn]] void refuse_timing_only(std::string_view cause) {
  throw InputError("--timing-only computes no values, but {}; run without it", cause);
}

// Rows and experts are picked by integers. Those that are given stay real as they are moved.
void check_indices_are_given(const Workload& workload) {
  std::vector<bool> is_given;
  for (const TensorSpec& tensor : workload.tensors) {
    is_given.push_back(tensor.constant && is_integer(tensor.dtype));
  }
  for (const Layer& layer : workload.layers) {
    const auto expect_given = [&](TensorId indices, std::string_view picked) {
      if (!is_given[indices]) {
        refuse_timing_only(
            fmt::format("the computed {} chooses {} in layer {}{}",
                        excerpt(workload.tensors[indices].name), picked, excerpt(layer.name),
                        workload.generation && std::holds_alternative<op::Embedding>(layer.op)
                            ? ", as it does for every token after the first of --decode"
                            : ""));
      }
    };
    if (const auto* embedding = std::get_if<op::Embedding>(&layer.op)) {
      expect_given(embedding->indices, "the rows to fetch");
    } else if (const auto* bags = std::get_if<op::EmbeddingBag>(&layer.op)) {
      expect_given(bags->indices, "the rows to fetch");
    } else if (const auto* experts = std::get_if<op::ExpertLinear>(&layer.op)) {
      expect_given(experts->experts, "the experts");
    }
    is_given[layer.output] =
        only_moves(layer.op) &&
        std::ranges::all_of(layer.inputs, [&](TensorId input) { return is_given[input]; });
  }
}

}  // namespace

void check_timing_ignores_values(const Workload& workload, const Machine& machine,
                                 const SimulationOptions& options) {
  if (!options.rtl.units.empty()) {
    refuse_timing_only("--rtl compares them with the RTL's");
  }
  if (machine.mac.skip_rows > 0) {
    refuse_timing_only("with mac.skip_rows the array skips the rows of activations that are zero");
  }
  if (machine.dma.compression) {
    refuse_timing_only("with dma.compression the activations' zeros decide the traffic to DRAM");
  }
  check_indices_are_given(workload);
}

void mark_assumed_counters(RunRecord& record, const Machine& machine, bool with_plain_tiles) {
  const Tally& counts = record.usage.counts;
  std::vector<std::string>& assumed = record.assumed_counters;
  const auto assume = [&](std::string_view unit, std::string_view names, bool even_if_zero) {
    for (const std::string& name : split_words(names)) {
      if (const std::string key = fmt::format("{}.{}", unit, name);
          even_if_zero || counts[key] > 0) {
        assumed.push_back(key);
      }
    }
  };
  const bool gates = machine.mac.gating && counts["mac.effectual_macs"] > 0;
  if (with_plain_tiles) {
    assume("mac", "effectual_macs skew_steps tested_bits", false);
  }
  if (with_plain_tiles || gates) {
    assume("mac",
           "int4_multiplies int8_multiplies fp8_multiplies fp16_multiplies bf16_multiplies "
           "int32_adds fp32_adds zero_point_adds widened_activations",
           false);
  }
  if (gates) {
    assume("mac", "gated_macs", true);
  }
  if (counts["fit.split"] > 0) {
    assume("fit", "direct split special reciprocal fp32_multiplies fp32_adds table_access_bytes",
           true);
  }
  record.notes.push_back(fmt::format(
      "Timing only: no value was computed or checked. The cycles are exact{}",
      assumed.empty() ? ", and so are the counters and the energy."
                      : fmt::format(". These counters depend on values and assume the costliest, "
                                    "so the energy is an upper limit: {}.",
                                    fmt::join(assumed, ", "))));
}

}  // namespace lacuna
