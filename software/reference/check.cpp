#include "software/reference/check.h"

#include <fmt/core.h>

#include <algorithm>
#include <variant>

#include "software/reference/chain.h"
#include "software/reference/verify.h"

namespace lacuna::reference {
namespace {

bool is_softmax(const Layer* layer) { return std::holds_alternative<op::Softmax>(layer->op); }

// The group is the softmax, the product, and before them perhaps the addition of a mask.
void verify_attention_group(std::span<const Layer* const> group, const Inputs& inputs,
                            Judge& judge) {
  const auto& matmul = std::get<op::Matmul>(group.back()->op);
  if (is_softmax(group.front())) {
    const Operand scores = inputs[group.front()->inputs.front()];
    return verify_attention(
        matmul, [&](std::size_t index) { return scores[index]; }, inputs, judge);
  }
  const FusedChain masked(inputs, nullptr, group.first(group.size() - 2));
  const auto score = [&](std::size_t index) {
    const Envelope value = masked(index, {});
    return value.nan ? NAN : value.low;
  };
  verify_attention(matmul, score, inputs, judge);
}

}  // namespace

std::optional<std::string> check(const Workload& workload, std::span<const Layer* const> group,
                                 const Computed& computed, const Leeway& leeway) {
  const Inputs inputs{workload, computed, leeway.exp_error, leeway.folded_bias, leeway.has_fp16};
  const Layer& last = *group.back();
  const Operand result = inputs[last.output];
  std::vector<const Layer*> links;
  std::vector<const Layer*> heads;
  for (const Layer* layer : group) {
    (is_link(*layer) ? links : heads).push_back(layer);
  }
  const bool alone = group.size() == 1 && result.dtype() == workload.tensors[last.output].dtype;
  const Layer* head = alone ? &last : heads.empty() ? nullptr : heads.back();
  const bool attends = heads.size() > 1;
  if (attends) {
    links.clear();
  }

  const auto chain = alone ? std::nullopt : std::optional(FusedChain(inputs, head, links));
  Judge judge(result, chain ? &*chain : nullptr);
  if (attends) {
    verify_attention_group(group, inputs, judge);
  } else if (head != nullptr && judge.size() > 0) {
    std::visit([&](const auto& op) { verify(op, inputs, judge); }, head->op);
  } else {
    for (std::size_t index = 0; index < judge.size(); ++index) {
      judge.expect(index, Envelope{});
    }
  }
  const auto complaint = judge.complaint(workload.tensors[last.output].name);
  if (!complaint) {
    return std::nullopt;
  }
  std::string others;
  for (const Layer* layer : group.first(group.size() - 1)) {
    others += fmt::format("{} '{}'", others.empty() ? ", fused with" : ",", layer->name);
  }
  return fmt::format("layer '{}' ({}{}): {}", last.name, last.op_name, others, *complaint);
}

}  // namespace lacuna::reference
