#include "software/frontends/weight_options.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

#include "models/arch/words.h"
#include "software/frontends/expansion/edits.h"
#include "software/frontends/operators/reader.h"
#include "software/frontends/tensor_entry.h"
#include "software/graph/quantise.h"
#include "software/graph/quantised.h"

namespace lacuna {
namespace {

std::set<std::string> tensors_with_weight_role(const Yaml& root) {
  std::set<std::string> names;
  if (const auto tensors = root.find("tensors")) {
    for (const auto& [name, entry] : tensors->entries()) {
      const auto role = entry.find("role");
      if (!role || lower_case(trim(role->text())) == "weight") {
        names.insert(name);
      }
    }
  }
  return names;
}

std::map<std::string, bool> weights_of_products(const Yaml& root) {
  const std::set<std::string> given = tensors_with_weight_role(root);
  std::map<std::string, bool> weights;
  const auto ops = root.find("ops");
  for (const Yaml& op : ops ? ops->items() : std::vector<Yaml>{}) {
    const auto take = [&](std::string_view key, bool by_columns) {
      bool found = false;
      for (const Yaml& name : op.at(key).items()) {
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

Tensor with_last_axes_swapped(const Tensor& tensor) {
  const std::size_t rows = tensor.shape.end()[-2];
  const std::size_t columns = tensor.shape.back();
  const std::size_t width = size_of(tensor.dtype);
  Tensor turned = tensor;
  std::swap(turned.shape.end()[-2], turned.shape.back());
  for (std::size_t from = 0; from < tensor.size(); ++from) {
    const std::size_t within = from % (rows * columns);
    const std::size_t to = from - within + within % columns * rows + within / columns;
    std::copy_n(&tensor.bytes[from * width], width, &turned.bytes[to * width]);
  }
  return turned;
}

}  // namespace

WeightOptions::WeightOptions(const Yaml& root, const LoadOptions& options)
    : weights_(weights_of_products(root)) {
  if (options.dtype) {
    dtype_ = parse_dtype(*options.dtype);
    if (!dtype_ || !is_weight_type(*dtype_)) {
      throw InputError("--dtype: found {}, expected {}", excerpt(*options.dtype), kWeightTypes);
    }
  }
  if (options.sparsity) {
    sparsity_text_ = *options.sparsity;
    sparsity_ = located("--sparsity", [&] { return Sparsity::parse(sparsity_text_); });
  }
  if ((sparsity_ || dtype_) && weights_.empty()) {
    spdlog::warn("{} has no effect: no product has a given weight",
                 options.dtype ? "--dtype" : "--sparsity");
  }
}

bool WeightOptions::prunes_by_columns(const std::string& name, const Yaml& entry) const {
  const bool has_direction =
      sparsity_ && (sparsity_->group != 0 || sparsity_->pairs || sparsity_->block);
  return has_direction && by_columns(name) && !entry.find("dequantize");
}

Yaml WeightOptions::rewritten(const std::string& name, const Yaml& entry) const {
  if (!sparsity_ || !weights_.contains(name)) {
    return entry;
  }
  const bool is_seeded = std::ranges::none_of(split_words("file values step zipf dequantize"),
                                              [&](const auto& key) { return !!entry.find(key); });
  const Yaml dense = yaml_edits::without(entry, is_seeded ? "prune sparsity nonzeros" : "prune");
  return prunes_by_columns(name, entry)
             ? dense
             : yaml_edits::with(dense, is_seeded ? "sparsity" : "prune", sparsity_text_);
}

Source WeightOptions::pruned_by_columns(const std::string& name, const Yaml& entry,
                                        Source source) const {
  if (!prunes_by_columns(name, entry) || source.shape.size() < 2) {
    return source;
  }
  return {source.dtype, source.shape, [source, sparsity = *sparsity_] {
            Tensor turned = with_last_axes_swapped(to_dense(source.make(), source.dtype));
            // As a matrix, since four axes would be taken for a convolution's.
            const Shape shape = turned.shape;
            turned.shape = {turned.size() / shape.back(), shape.back()};
            prune(turned, sparsity);
            turned.shape = shape;
            return with_last_axes_swapped(turned);
          }};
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
