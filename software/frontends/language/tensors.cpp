#include "software/frontends/language/tensors.h"

#include <algorithm>
#include <cmath>

#include "software/frontends/dtype_names.h"
#include "software/graph/quantise.h"
#include "software/graph/quantised.h"
#include "software/graph/seeded.h"

namespace lacuna::language {
namespace {

constexpr const char* kHeadKey = "lm_head.weight";
constexpr const char* kMeanKey = "lm_head.mean";

std::string name_of_part(const std::string& key, Part part) {
  return part.count == 1 ? key : fmt::format("{}.{}", key, part.index);
}

// No format tells where scattered zeros are in fewer bits than their entropy.
double bits_for_each_weight(double value_bits, const Sparsity& sparsity) {
  const double density = sparsity.density();
  if (density <= 0 || density >= 1 || sparsity.block) {
    return density * value_bits;
  }
  const double entropy = -density * std::log2(density) - (1 - density) * std::log2(1 - density);
  return std::min(value_bits, density * value_bits + entropy / (sparsity.pairs ? 2 : 1));
}

}  // namespace

ModelTensors::ModelTensors(GraphBuilder& graph, const Architecture& model,
                           std::optional<Checkpoint> checkpoint, const LoadOptions& options)
    : graph_(graph),
      model_(model),
      checkpoint_(std::move(checkpoint)),
      seed_(options.seed),
      dtype_(
          located("--dtype", [&] { return parse_weight_dtype(options.dtype.value_or("bf16")); })),
      cache_dtype_(options.language.cache_dtype.value_or(DType::kBf16)),
      prefix_(model.names->prefix) {
  if (options.sparsity) {
    sparsity_ = located("--sparsity", [&] { return Sparsity::parse(*options.sparsity); });
  }
  if (checkpoint_ && checkpoint_->contains(fmt::format("{}.weight", model.names->final_norm))) {
    prefix_.clear();
  }
}

std::string ModelTensors::key_of(const std::string& module, std::string_view suffix) const {
  return fmt::format("{}{}.{}", prefix_, module, suffix);
}

// Of two tied tensors a file may hold either.
std::string ModelTensors::embedding_key() const {
  const std::string own = key_of(std::string(model_.names->embedding), "weight");
  const bool is_the_head =
      model_.tied && checkpoint_ && !checkpoint_->contains(own) && checkpoint_->contains(kHeadKey);
  return is_the_head ? kHeadKey : own;
}

Source ModelTensors::source(const std::string& key, const Shape& shape, DType dtype,
                            const Range& range) {
  return checkpoint_ ? checkpoint_->open(key, shape)
                     : seeded({Random(seed_, key), dtype, range}, shape);
}

Source ModelTensors::as_pruned(Source dense) const {
  return sparsity_.density() < 1 ? pruned(std::move(dense), sparsity_) : dense;
}

Source ModelTensors::pruned_source(const std::string& key, const Shape& shape) {
  if (!checkpoint_) {
    return seeded({Random(seed_, key), DType::kBf16}, shape, sparsity_);
  }
  return as_pruned(checkpoint_->open(key, shape));
}

void ModelTensors::define_stored(const std::string& name, Source source) {
  const auto elements = static_cast<double>(element_count(source.shape));
  footprint_.parameters += elements;
  if (is_code_type(dtype_)) {
    source = converted(std::move(source), DType::kFp32);
  }
  graph_.define(stored_weight(name, std::move(source), dtype_));
  const TensorSpec& weight = graph_.tensor(name);
  footprint_.weight_bytes += elements * bits_for_each_weight(bits_of(dtype_), sparsity_) / 8;
  if (const auto& coded = weight.quantised) {
    footprint_.weight_bytes +=
        static_cast<double>(scales_bytes(coded->codes, weight.shape[0] * coded->groups()));
  }
}

void ModelTensors::define_plain(const std::string& name, Source source) {
  const auto elements = static_cast<double>(element_count(source.shape));
  footprint_.parameters += elements;
  footprint_.weight_bytes += elements * static_cast<double>(size_of(source.dtype));
  graph_.define(constant_tensor(name, std::move(source)));
}

std::string ModelTensors::matrix(const std::string& module, const Shape& shape, Part part) {
  const std::string key = key_of(module, "weight");
  std::string name = name_of_part(key, part);
  if (graph_.has(name)) {
    return name;
  }
  if (checkpoint_ && model_.names->turned) {
    Source dense =
        turned_part(checkpoint_->open(key, {shape[1], part.count * shape[0]}), shape, part);
    define_stored(name, as_pruned(std::move(dense)));
  } else {
    define_stored(name, pruned_source(name, shape));
  }
  return name;
}

// A tied head is a tensor of its own all the same, since the array takes it packed. Its rows may
// share a large part, as GPT-2's do, beside which bf16 keeps too little of what tells them apart.
ModelTensors::Head ModelTensors::head() {
  if (!graph_.has(kHeadKey)) {
    const bool is_tied = model_.tied && !(checkpoint_ && checkpoint_->contains(kHeadKey));
    const Shape shape{model_.vocabulary, model_.width};
    Source weights = pruned_source(is_tied ? embedding_key() : kHeadKey, shape);
    if (weights.dtype != DType::kBf16 && dtype_ == DType::kBf16 && sparsity_.density() == 1) {
      Centred parts = centred(weights);
      graph_.define(constant_tensor(kMeanKey, std::move(parts.mean)));
      weights = std::move(parts.rest);
    }
    define_stored(kHeadKey, std::move(weights));
    footprint_.parameters -= model_.tied ? static_cast<double>(element_count(shape)) : 0;
  }
  return {kHeadKey, graph_.has(kMeanKey) ? std::optional(kMeanKey) : std::nullopt};
}

std::string ModelTensors::table(const std::string& module, const Shape& shape) {
  std::string name = key_of(module, "weight");
  if (!graph_.has(name)) {
    define_plain(name, source(module == model_.names->embedding ? embedding_key() : name, shape,
                              DType::kBf16));
  }
  return name;
}

std::string ModelTensors::gain(const std::string& module, std::size_t length) {
  std::string name = key_of(module, "weight");
  if (!graph_.has(name)) {
    define_plain(name, source(name, {length}, DType::kFp32, {{0.8, 1.2}}));
  }
  return name;
}

std::optional<std::string> ModelTensors::bias(const std::string& module, bool is_there,
                                              std::size_t length, Part part) {
  const std::string key = key_of(module, "bias");
  if (!is_there) {
    if (checkpoint_ && checkpoint_->contains(key)) {
      throw InputError("the checkpoint has the tensor {}, but by config.json there is no such bias",
                       excerpt(key));
    }
    return std::nullopt;
  }
  std::string name = name_of_part(key, part);
  if (!graph_.has(name)) {
    define_plain(name,
                 checkpoint_ && part.count > 1
                     ? turned_part(checkpoint_->open(key, {part.count * length}), {length}, part)
                     : source(name, {length}, DType::kFp32, {{-0.1, 0.1}}));
  }
  return name;
}

double ModelTensors::cache_scale() const { return is_integer(cache_dtype_) ? 16 : 1; }

// The seeded positions do not depend on how many follow them.
std::string ModelTensors::cache(const std::string& name, const Shape& shape, std::size_t filled) {
  check_shape(shape);
  const Source past = seeded({Random(seed_, name), DType::kFp32, {{-1, 1}}},
                             {shape[0], shape[1], filled, shape[3]});
  graph_.define(
      constant_tensor(name, with_room(converted(past, cache_dtype_, cache_scale()), shape)));
  graph_.tensor(name).role = Role::kState;
  footprint_.cache_bytes += static_cast<double>(element_count(shape) * size_of(cache_dtype_));
  return name;
}

}  // namespace lacuna::language
