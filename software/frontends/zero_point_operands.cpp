#include "software/frontends/zero_point_operands.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "models/arch/array_formats.h"
#include "software/frontends/expansion/edits.h"
#include "software/graph/zero_points.h"

namespace lacuna {

ZeroPointOperands::ZeroPointOperands(const Yaml& root) {
  const auto tensors = root.find("tensors");
  const auto ops = root.find("ops");
  if (!tensors || !ops) {
    return;
  }
  for (const Yaml& op : ops->items()) {
    for (const std::string key : {"input", "weight", "a", "b"}) {
      const auto zero_point = op.find(key + "_zero_point");
      if (zero_point && op.find(key) && !(zero_point->is_number() && zero_point->real() == 0)) {
        uses_[op.at(key).text()].push_back({*zero_point, key == "b"});
      }
    }
  }
  if (!uses_.empty()) {
    for (const auto& [name, entry] : tensors->entries()) {
      given_.insert(name);
    }
  }
}

bool ZeroPointOperands::has_one_given_zero_point(const std::string& name) const {
  const std::vector<Use>& uses = uses_.at(name);
  const Yaml& first = uses[0].zero_point;
  return (first.is_number() || given_.contains(first.text())) &&
         std::ranges::all_of(uses, [&](const Use& use) {
           return use.zero_point.text() == first.text() &&
                  (first.is_number() || use.by_columns == uses[0].by_columns);
         });
}

Yaml ZeroPointOperands::set_aside(const std::string& name, const Yaml& entry) {
  const Sparse sparse{entry.find("prune"), entry.find("sparsity") || entry.find("nonzeros")};
  if (!uses_.contains(name) || (!sparse.prune && !sparse.has_seeded_zeros)) {
    return entry;
  }
  if (!has_one_given_zero_point(name)) {
    spdlog::warn(
        "{}: its zeros are codes of 0, which need not stand for 0: its zero point is computed, or "
        "differs between the products that read it",
        entry.place());
    return entry;
  }
  sparse_.emplace(name, sparse);
  return yaml_edits::without(entry, "prune");
}

void ZeroPointOperands::apply(std::span<TensorSpec> tensors) const {
  for (TensorSpec& tensor : tensors) {
    const auto sparse = sparse_.find(tensor.name);
    if (sparse == sparse_.end() || !is_byte_integer(tensor.dtype)) {
      continue;  // The product refuses a zero point for any other type.
    }
    const Use& use = uses_.at(tensor.name)[0];
    const Yaml& field = use.zero_point;
    const TensorSpec zero_points =
        field.is_number()
            ? constant_tensor("",
                              source_of(Tensor::of(DType::kFp64, {1}, std::vector{field.real()})))
            : *std::ranges::find(tensors, field.text(), &TensorSpec::name);
    CodedZeros zeros{.at_code_zero = sparse->second.has_seeded_zeros};
    if (const auto& prune = sparse->second.prune) {
      const std::string& rule = prune->text();
      zeros.prune = located(prune->place(), [&] { return Sparsity::parse(rule); });
    }
    if (!tensor.shape.empty() && element_count(zero_points.shape) > 0) {
      const std::size_t axis = use.by_columns ? tensor.shape.size() - 1 : 0;
      tensor.constant =
          constant_tensor(tensor.name, with_coded_zeros(tensor, zero_points, axis, zeros)).constant;
    }
  }
}

}  // namespace lacuna
