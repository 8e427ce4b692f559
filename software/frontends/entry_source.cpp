#include "software/frontends/entry_source.h"

#include <algorithm>
#include <array>
#include <vector>

#include "models/arch/number_codes.h"
#include "models/arch/words.h"
#include "software/base/limits.h"
#include "software/base/text_file.h"
#include "software/frontends/dtype_names.h"
#include "software/frontends/formats/formats.h"
#include "software/graph/seeded.h"
#include "software/graph/zipf.h"

namespace lacuna {
namespace {

std::optional<DType> stated_dtype(const Yaml& entry) {
  const auto field = entry.find("dtype");
  const auto dtype = field ? parse_dtype(field->text()) : std::nullopt;
  if (field && !dtype) {
    field->reject(
        "int4, uint4, int8, uint8, int32, int64, fp8_e4m3, fp8_e5m2, mxfp8, mxfp4, bf16, fp16, "
        "fp32 or fp64");
  }
  return dtype;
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

Source listed_source(const Yaml& entry) {
  refuse_keys(entry, "key range zipf step sparsity nonzeros", "a tensor with 'values'");
  auto [shape, fields] = entry.at("values").nested_items();
  if (const auto wanted = entry.find("shape")) {
    shape = entry_shape(*wanted);
    located(wanted->place(), [&checked = shape] { check_shape(checked); });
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

}  // namespace

Source OpenSafetensors::open(std::filesystem::path path, const std::optional<std::string>& key) {
  if (SafetensorsIndex::is_named_as_one(path)) {
    path = indices_.try_emplace(path, path).first->second.shard_of(key);
  }
  return files_.try_emplace(path, path).first->second.open(key);
}

bool is_quantised_by_dtype(const Yaml& entry) {
  const auto dtype = stated_dtype(entry);
  return dtype && is_microscaled(*dtype) && !entry.find("dequantize");
}

DType entry_dtype(const Yaml& entry, DType otherwise) {
  return is_quantised_by_dtype(entry) ? DType::kFp32 : stated_dtype(entry).value_or(otherwise);
}

Sparsity entry_sparsity(const Yaml& field) {
  const std::string& text = field.text();
  return located(field.place(), [&] { return Sparsity::parse(text); });
}

void refuse_keys(const Yaml& entry, std::string_view keys, std::string_view kind) {
  for (const std::string& key : split_words(keys)) {
    if (const auto field = entry.find(key)) {
      field->fail("'{}' does not apply to {}", key, kind);
    }
  }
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

std::int64_t largest_integer(DType dtype) {
  return std::min(highest_integer(dtype), (std::int64_t{1} << 53) - 1);
}

std::int64_t least_integer(DType dtype) {
  return lowest_integer(dtype) < 0 ? -largest_integer(dtype) - 1 : 0;
}

}  // namespace lacuna
