#include "software/frontends/tensor_entry.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "models/arch/number_codes.h"
#include "models/arch/words.h"
#include "software/base/limits.h"
#include "software/base/text_file.h"
#include "software/frontends/declared_fields.h"
#include "software/frontends/formats/formats.h"
#include "software/frontends/formats/safetensors.h"
#include "software/frontends/formats/safetensors_index.h"
#include "software/frontends/quantised_entry.h"
#include "software/graph/exact_integers.h"
#include "software/graph/zipf.h"

namespace lacuna {
namespace {

// Values pass through a double, which holds 53 bits.
std::int64_t largest_integer(DType dtype) {
  return std::min(highest_integer(dtype), (std::int64_t{1} << 53) - 1);
}

std::int64_t least_integer(DType dtype) {
  return lowest_integer(dtype) < 0 ? -largest_integer(dtype) - 1 : 0;
}

std::optional<DType> stated_dtype(const Yaml& entry) {
  const auto field = entry.find("dtype");
  const auto dtype = field ? parse_dtype(field->text()) : std::nullopt;
  if (field && !dtype) {
    field->reject(
        "int4, uint4, int8, uint8, int32, int64, fp8_e4m3, fp8_e5m2, mxfp8, mxfp4, bf16, fp16, "
        "fp32 "
        "or fp64");
  }
  return dtype;
}

// A microscaling format is no type of single values: without scales of its own, it quantises.
bool is_quantised_by_dtype(const Yaml& entry) {
  const auto dtype = stated_dtype(entry);
  return dtype && is_microscaled(*dtype) && !entry.find("dequantize");
}

DType entry_dtype(const Yaml& entry, DType otherwise) {
  return is_quantised_by_dtype(entry) ? DType::kFp32 : stated_dtype(entry).value_or(otherwise);
}

// Values that are scaled take their type afterwards.
DType unscaled_dtype(const Yaml& entry, DType otherwise) {
  return entry.find("scale") && entry.find("dtype") ? DType::kFp64 : entry_dtype(entry, otherwise);
}

Shape entry_shape(const Yaml& field) {
  Shape shape;
  for (const Yaml& extent : field.items()) {
    shape.push_back(extent.whole(0, limits::kElements));
  }
  return shape;
}

Sparsity entry_sparsity(const Yaml& field) {
  const std::string& text = field.text();
  return located(field.place(), [&] { return Sparsity::parse(text); });
}

double value_in(DType dtype, const Yaml& field) {
  if (!is_integer(dtype)) {
    return field.real();
  }
  return static_cast<double>(field.whole(least_integer(dtype), largest_integer(dtype)));
}

Seeding entry_seeding(const Yaml& entry, const Random& random, DType otherwise) {
  Seeding seeding{random, entry_dtype(entry, otherwise)};
  if (const auto range = entry.find("range")) {
    const std::vector<Yaml> ends = range->items();
    if (ends.size() != 2 || ends[0].finite() > ends[1].finite()) {
      range->reject("[low, high], with low no greater than high");
    }
    seeding.range = {value_in(seeding.dtype, ends[0]), value_in(seeding.dtype, ends[1])};
    seeding.skips_zero = entry.find("sparsity") || entry.find("nonzeros") || entry.find("file");
    if (seeding.skips_zero && seeding.range == std::array{0.0, 0.0}) {
      range->reject("a range with a value for the non-zeros");
    }
  }
  return seeding;
}

void refuse_keys(const Yaml& entry, std::string_view keys, std::string_view kind) {
  for (const std::string& key : split_words(keys)) {
    if (const auto field = entry.find(key)) {
      field->fail("'{}' does not apply to {}", key, kind);
    }
  }
}

// Many tensors come from one file, whose header is read once.
struct OpenSafetensors {
  Source open(std::filesystem::path path, const std::optional<std::string>& key) {
    if (SafetensorsIndex::is_named_as_one(path)) {
      path = indices.try_emplace(path, path).first->second.shard_of(key);
    }
    return files.try_emplace(path, path).first->second.open(key);
  }

  std::map<std::filesystem::path, SafetensorsIndex> indices;
  std::map<std::filesystem::path, SafetensorsFile> files;
};

Source open_tensor_file(const Yaml& entry, const Random& random, OpenSafetensors& open) {
  const Yaml file = entry.at("file");
  const std::filesystem::path path = file.path();
  const std::string text_extension = lower_case(unpacked_name(path).extension().string());
  const std::string extension = lower_case(path.extension().string());
  const std::string kind = fmt::format("a {} file", text_extension);
  if (text_extension == ".smtx") {
    refuse_keys(entry, "key", kind);
    const Seeding seeding = entry_seeding(entry, random, DType::kInt8);
    return located(file.place(), [&] { return open_smtx(path, seeding); });
  }
  if (extension == ".safetensors" || extension == ".npz" ||
      SafetensorsIndex::is_named_as_one(path)) {
    refuse_keys(entry, "range", kind);
    const auto field = entry.find("key");
    const auto key = field ? std::optional(field->text()) : std::nullopt;
    return located(file.place(), [&] {
      return extension == ".npz" ? open_npz(path, key) : open.open(path, key);
    });
  }
  if (extension != ".npy" && text_extension != ".mtx") {
    file.reject(
        "a file that ends in .npy, .npz, .safetensors, .index.json, .mtx, .smtx, .mtx.gz or "
        ".smtx.gz");
  }
  refuse_keys(entry, "key range", kind);
  const DType raw = entry_dtype(entry, DType::kFp32);
  return located(file.place(), [&] {
    return extension == ".npy" ? open_npy(path, raw) : open_matrix_market(path);
  });
}

Source file_source(const Yaml& entry, const Random& random, OpenSafetensors& open) {
  refuse_keys(entry, "values step zipf sparsity nonzeros", "a tensor from a file");
  Source source = open_tensor_file(entry, random, open);
  if (const auto shape = entry.find("shape"); shape && entry_shape(*shape) != source.shape) {
    shape->fail("found {}, but the file holds {}", describe(entry_shape(*shape)),
                describe(source.shape));
  }
  return source;
}

void collect_values(const Yaml& field, std::span<const std::size_t> shape,
                    std::vector<Yaml>& values) {
  if (shape.empty()) {
    values.push_back(field);
    return;
  }
  const std::vector<Yaml> items = field.items();
  if (!field.is_list() || items.size() != shape[0]) {
    field.reject(fmt::format("a list of {}, like the first", shape[0]));
  }
  for (const Yaml& item : items) {
    collect_values(item, shape.subspan(1), values);
  }
}

Source listed_source(const Yaml& entry) {
  refuse_keys(entry, "key range zipf step sparsity nonzeros", "a tensor with 'values'");
  Shape shape;
  for (std::vector items{entry.at("values")}; !items.empty() && items[0].is_list();) {
    items = items[0].items();
    shape.push_back(items.size());
  }
  std::vector<Yaml> fields;
  collect_values(entry.at("values"), shape, fields);
  if (const auto wanted = entry.find("shape")) {
    shape = entry_shape(*wanted);
    located(wanted->place(), [&] { check_shape(shape); });
    if (element_count(shape) != fields.size()) {
      wanted->fail("found {}, but there are {} values", describe(shape), fields.size());
    }
  }
  const bool integers = std::ranges::all_of(fields, &Yaml::is_integer);
  const DType dtype = unscaled_dtype(entry, integers ? DType::kInt32 : DType::kFp32);
  std::vector<double> values(fields.size());
  std::ranges::transform(fields, values.begin(),
                         [&](const Yaml& field) { return value_in(dtype, field); });
  return converted(source_of(Tensor::of(DType::kFp64, shape, values)), dtype);
}

Source stepped_source(const Yaml& entry) {
  refuse_keys(entry, "key range zipf sparsity nonzeros", "a tensor with 'step'");
  const Shape shape = entry_shape(entry.at("shape"));
  located(entry.place(), [&] { check_shape(shape); });
  const DType dtype = unscaled_dtype(entry, DType::kInt32);
  const double step = value_in(dtype, entry.at("step"));
  const double last =
      step * static_cast<double>(std::max<std::size_t>(1, element_count(shape)) - 1);
  if (is_integer(dtype) && (last > static_cast<double>(largest_integer(dtype)) ||
                            last < static_cast<double>(least_integer(dtype)))) {
    entry.at("step").fail("the last value reaches {}, which {} cannot hold", last, name_of(dtype));
  }
  const auto make = [=] {
    Tensor tensor = Tensor::zeros(DType::kFp64, shape);
    std::ranges::generate(tensor.as<double>(),
                          [step, index = 0.0]() mutable { return step * index++; });
    return tensor;
  };
  return converted({DType::kFp64, shape, make}, dtype);
}

Source zipf_source(const Yaml& entry, const Yaml& exponent, const Random& random) {
  constexpr double kSteepest = 10;
  refuse_keys(entry, "sparsity nonzeros", "a tensor with 'zipf'");
  if (exponent.finite() < 0 || exponent.finite() > kSteepest) {
    exponent.reject(fmt::format("an exponent from 0 to {}", kSteepest));
  }
  const Seeding seeding = entry_seeding(entry, random, DType::kInt32);
  if (!seeding.range || !is_integer(seeding.dtype)) {
    exponent.fail("'zipf' needs an integer 'dtype', and the 'range' of the indices");
  }
  const Shape shape = entry_shape(entry.at("shape"));
  return located(entry.place(), [&] { return seeded_zipf(seeding, shape, exponent.finite()); });
}

Source seeded_source(const Yaml& entry, const Random& random) {
  refuse_keys(entry, "key", "a seeded tensor");
  if (const auto exponent = entry.find("zipf")) {
    return zipf_source(entry, *exponent, random);
  }
  const Shape shape = entry_shape(entry.at("shape"));
  const Seeding seeding = entry_seeding(entry, random, DType::kFp32);
  if (const auto field = entry.find("nonzeros")) {
    refuse_keys(entry, "sparsity", "a tensor with 'nonzeros'");
    const std::size_t nonzeros = field->whole(0, limits::kElements);
    return located(entry.place(), [&] { return seeded_nonzeros(seeding, shape, nonzeros); });
  }
  const auto field = entry.find("sparsity");
  const Sparsity sparsity = field ? entry_sparsity(*field) : Sparsity{};
  return located(entry.place(), [&] { return seeded(seeding, shape, sparsity); });
}

Source entry_source(const Yaml& entry, const Random& random, OpenSafetensors& open) {
  if (entry.find("file")) {
    return file_source(entry, random, open);
  }
  if (entry.find("values")) {
    return listed_source(entry);
  }
  if (!entry.find("shape")) {
    entry.fail("expected 'file', 'shape' or 'values'");
  }
  return entry.find("step") ? stepped_source(entry) : seeded_source(entry, random);
}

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
  return changed_by_row(std::move(source), [dtype, scale, exact, place](Values values) {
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
    if (lost > 0) {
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

std::optional<DType> parse_dtype(std::string_view text) {
  const std::string name = lower_case(trim(text));
  for (std::size_t i = 0; i < kNumberFormats.size(); ++i) {
    if (name == kNumberFormats[i].name || name == kNumberFormats[i].long_name) {
      return static_cast<DType>(i);
    }
  }
  return name == "fp8" ? std::optional(DType::kFp8E4m3) : std::nullopt;
}

std::string_view tensor_keys() {
  return "file:word key:word shape:wholes values step:real range:reals zipf:real "
         "sparsity:real|word nonzeros:whole dtype:word scale:real prune:real|word role:word "
         "update:word quantize dequantize";
}

std::vector<TensorSpec> read_tensor_entries(const Yaml& tensors, std::uint64_t seed,
                                            bool exact_integers, const WeightOptions& weights) {
  std::vector<TensorSpec> specs;
  OpenSafetensors open;
  for (const auto& [name, written] : tensors.entries()) {
    written.allow_keys(declared_names(tensor_keys()));
    const Yaml entry = weights.rewritten(name, written);
    const Source source =
        entry_values(entry, entry_source(entry, Random(seed, name), open), exact_integers);
    specs.push_back(weights.retyped(
        entry_tensor(name, entry, source, weights.by_columns(name), seed, exact_integers, open),
        entry.find("dequantize") ? std::nullopt : std::optional(source)));
    if (const auto role = entry.find("role")) {
      specs.back().role = entry_role(*role, specs.back());
    }
  }
  return specs;
}

}  // namespace lacuna
