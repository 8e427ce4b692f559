#include "software/frontends/tensor_entry.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "models/arch/number_codes.h"
#include "models/arch/words.h"
#include "software/frontends/declared_fields.h"
#include "software/frontends/entry_source.h"
#include "software/frontends/quantised_entry.h"
#include "software/graph/exact_integers.h"

namespace lacuna {
namespace {

bool is_beyond(DType dtype, double value) {
  if (is_integer(dtype)) {
    return value > static_cast<double>(largest_integer(dtype)) + 0.5 ||
           value < static_cast<double>(least_integer(dtype)) - 0.5;
  }
  if (std::abs(value) <= highest_value(dtype) || !std::isfinite(value)) {
    return false;
  }
  std::uint8_t code = 0;
  store_number(dtype, &code, 0, value);
  return format_of(dtype).kind == NumberFormat::kFinite ||
         !std::isfinite(load_number(dtype, &code));
}

// Looks, as the values are made, for those that `dtype` cannot hold once they are scaled. Unless
// they are to be `exact`, they saturate with a warning.
Source watched(Source source, DType dtype, double scale, bool exact, const std::string& place) {
  if (!(is_integer(dtype) || is_code_type(dtype)) || (source.dtype == dtype && scale == 1)) {
    return source;
  }
  // Values may be made many times, and how often depends on the threads' pace.
  const auto has_warned = std::make_shared<bool>(false);
  return changed_by_row(std::move(source), [=](Values values) {
    const auto* matrix = std::get_if<SparseMatrix>(&values);
    const Tensor wide = matrix != nullptr
                            ? Tensor::of(DType::kFp64, {matrix->values.size()}, matrix->values)
                            : convert(std::get<Tensor>(values), DType::kFp64);
    const auto lost = std::ranges::count_if(
        wide.as<double>(), [&](double value) { return is_beyond(dtype, value * scale); });
    if (lost > 0 && exact && is_integer(dtype)) {
      throw InputError("{}: {} of {} values are beyond {}. {}", place, lost, wide.size(),
                       name_of(dtype), kExactIntegersRule);
    }
    if (lost > 0 && !std::exchange(*has_warned, true)) {
      spdlog::warn("{}: {} of {} values are beyond {}, and {}", place, lost, wide.size(),
                   name_of(dtype),
                   dtype == DType::kFp8E5m2                         ? "become infinite"
                   : format_of(dtype).kind == NumberFormat::kOneNan ? "become NaN"
                                                                    : "saturate");
    }
    return values;
  });
}

// With its `prune`, `scale` and `dtype`. Codes are pruned later, by what they stand for.
Source entry_values(const Yaml& entry, Source source, bool exact_integers) {
  // Pruning comes first, because rounding makes ties of magnitudes that differ.
  if (const auto prune = entry.find("prune"); prune && !entry.find("dequantize")) {
    source = pruned(std::move(source), entry_sparsity(*prune));
  }
  const auto scale = entry.find("scale");
  const DType dtype =
      entry_dtype(entry, scale && source.dtype == DType::kUint8 ? DType::kInt32 : source.dtype);
  const bool is_narrow = is_integer(dtype) && is_code_type(dtype);
  if (!scale && is_narrow && !is_integer(source.dtype)) {
    spdlog::warn("{}: {} values are rounded to {} as they are; 'scale' multiplies them first",
                 entry.place(), name_of(source.dtype), name_of(dtype));
  }
  const double factor = scale ? scale->finite() : 1;
  // An int64 tensor may be an output as it is. Whether it fits int32 is for its readers to ask.
  const bool exact = exact_integers && is_integer(source.dtype) && !(scale && is_narrow);
  source = watched(std::move(source), exact || dtype != DType::kInt64 ? dtype : DType::kInt32,
                   factor, exact, entry.place());
  return converted(std::move(source), dtype, factor);
}

TensorSpec entry_tensor(const std::string& name, const Yaml& entry, Source source, bool by_columns,
                        std::uint64_t seed, bool exact_integers, OpenSafetensors& open) {
  if (const auto field = entry.find("dequantize")) {
    refuse_keys(entry, "quantize", "a tensor with 'dequantize'");
    const auto prune = entry.find("prune");
    return read_dequantize(
        name, *field, std::move(source),
        prune ? std::optional(entry_sparsity(*prune)) : std::nullopt, by_columns,
        [&](const std::string& key, const Yaml& numbers) {
          numbers.allow_keys("file key shape values step range dtype scale");
          return entry_values(numbers, entry_source(numbers, Random(seed, name + "." + key), open),
                              exact_integers);
        });
  }
  if (is_quantised_by_dtype(entry)) {
    refuse_keys(entry, "quantize", "a tensor whose 'dtype' quantises it");
    return read_quantize(name, entry.at("dtype"), std::move(source), by_columns);
  }
  const auto field = entry.find("quantize");
  return field ? read_quantize(name, *field, std::move(source), by_columns)
               : constant_tensor(name, std::move(source));
}

Role entry_role(const Yaml& field, const TensorSpec& tensor) {
  const auto role = static_cast<Role>(field.choice(split_words("weight input state")));
  if (role != Role::kWeight &&
      (tensor.quantised || tensor.dtype == DType::kE8m0 || bits_of(tensor.dtype) < 8)) {
    field.fail(
        "only a weight can be {}; an input or a state has whole bytes and no scales, as in "
        "int8 or fp8_e4m3",
        tensor.quantised ? "quantised" : name_of(tensor.dtype));
  }
  return role;
}

}  // namespace

std::string_view tensor_keys() {
  return "file:word key:word shape:wholes values step:real range:reals zipf:real "
         "sparsity:real|word nonzeros:whole dtype:word scale:real prune:real|word role:word "
         "update:word quantize dequantize";
}

std::vector<TensorSpec> read_tensor_entries(const Yaml& tensors, std::uint64_t seed,
                                            bool exact_integers, const WeightOptions& weights,
                                            ZeroPointOperands coded) {
  std::vector<TensorSpec> specs;
  OpenSafetensors open;
  for (const auto& [name, written] : tensors.entries()) {
    written.allow_keys(declared_names(tensor_keys()));
    const Yaml entry = coded.set_aside(name, weights.rewritten(name, written));
    const Source source =
        entry_values(entry, entry_source(entry, Random(seed, name), open), exact_integers);
    specs.push_back(weights.retyped(
        entry_tensor(name, entry, source, weights.by_columns(name), seed, exact_integers, open),
        entry.find("dequantize") ? std::nullopt : std::optional(source)));
    if (const auto role = entry.find("role")) {
      specs.back().role = entry_role(*role, specs.back());
    }
  }
  coded.apply(specs);
  return specs;
}

}  // namespace lacuna
