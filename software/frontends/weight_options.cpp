#include "software/frontends/weight_options.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

#include "models/arch/words.h"
#include "software/frontends/dtype_names.h"
#include "software/frontends/expansion/edits.h"
#include "software/frontends/operators/reader.h"
#include "software/graph/prune.h"
#include "software/graph/quantise.h"
#include "software/graph/quantised.h"

namespace lacuna {
namespace {

std::set<std::string> tensors_with_weight_role(const Yaml& root) {
  std::set<std::string> names;
  for (const auto& [name, entry] : root.entries_under("tensors")) {
    const auto role = entry.find("role");
    if (!role || lower_case(trim(role->text())) == "weight") {
      names.insert(name);
    }
  }
  return names;
}

std::map<std::string, bool> weights_of_products(const Yaml& root) {
  const std::set<std::string> given = tensors_with_weight_role(root);
  std::map<std::string, bool> weights;
  for (const Yaml& op : root.items_under("ops")) {
    const auto take = [&](std::string_view key, bool by_columns) {
      bool found = false;
      for (const Yaml& name : op.items_under(key)) {
        if (given.contains(name.text())) {
          weights.emplace(name.text(), by_columns);
          found = true;
        }
      }
      return found;
    };
    const std::string_view kind = find_operator_kind(op).name;
    if (kind == "linear" || kind == "conv2d") {
      take("weight", false);
    } else if (kind == "expert_linear") {
      take("weights", false);
    } else if (kind == "matmul" && !take("b", true)) {
      take("a", false);
    }
  }
  return weights;
}

}  // namespace

WeightOptions::WeightOptions(const Yaml& root, const LoadOptions& options)
    : weights_(weights_of_products(root)) {
  if (options.dtype) {
    dtype_ = located("--dtype", [&] { return parse_weight_dtype(*options.dtype); });
  }
  if (options.sparsity) {
    sparsity_text_ = trim(*options.sparsity);
    located("--sparsity", [&] { return Sparsity::parse(sparsity_text_); });
  }
  if ((options.sparsity || dtype_) && weights_.empty()) {
    spdlog::warn("{} has no effect: no product has a given weight",
                 options.dtype ? "--dtype" : "--sparsity");
  }
}

Yaml WeightOptions::rewritten(const std::string& name, const Yaml& entry) const {
  if (sparsity_text_.empty() || !weights_.contains(name)) {
    return entry;
  }
  const bool is_seeded = std::ranges::none_of(split_words("file values step zipf dequantize"),
                                              [&](const auto& key) { return !!entry.find(key); });
  const Yaml dense = yaml_edits::without(entry, is_seeded ? "prune sparsity nonzeros" : "prune");
  const bool turns = by_columns(name) && !lower_case(sparsity_text_).ends_with("transposed");
  return yaml_edits::with(dense, is_seeded ? "sparsity" : "prune",
                          sparsity_text_ + (turns ? " transposed" : ""));
}

TensorSpec WeightOptions::retyped(TensorSpec tensor, std::optional<Source> values) const {
  const DType own = tensor.quantised ? tensor.quantised->codes.dtype : tensor.dtype;
  if (!dtype_ || !weights_.contains(tensor.name) || own == *dtype_) {
    return tensor;
  }
  if (!values) {
    values = {tensor.dtype, tensor.shape, [constant = tensor.constant] {
                Tensor whole = *constant->dense();
                constant->release();
                return whole;
              }};
  }
  return located("--dtype", [&] {
    return stored_weight(tensor.name, converted(std::move(*values), DType::kFp32), *dtype_,
                         by_columns(tensor.name) && tensor.shape.size() >= 2);
  });
}

}  // namespace lacuna
