#include "software/frontends/quantised_entry.h"

#include "models/arch/words.h"
#include "software/base/limits.h"
#include "software/base/text.h"
#include "software/frontends/dtype_names.h"

namespace lacuna {
namespace {

DType code_dtype(const Yaml& field) {
  const auto dtype = parse_dtype(field.text());
  if (!dtype || !is_code_type(*dtype)) {
    field.reject("int4, uint4, int8, uint8, fp8_e4m3, fp8_e5m2, mxfp8 or mxfp4");
  }
  return *dtype;
}

bool channels_are_columns(const Yaml& field, const Shape& shape, bool otherwise) {
  const auto axis = field.find("axis");
  if (!axis) {
    return otherwise && shape.size() >= 2;
  }
  const auto rank = std::max<std::int64_t>(std::ssize(shape), 1);
  const std::int64_t place = (axis->whole(-rank, rank - 1) + rank) % rank;
  if (place != 0 && place != rank - 1) {
    axis->reject("the axis of the output channels, which is the first or the last");
  }
  return place != 0;
}

void read_group(const Yaml& group, Quantisation& how) {
  const std::string word = lower_case(trim(group.text()));
  how.shared = word == "tensor";
  if (!how.shared && word != "channel") {
    const auto size = parse_whole(word);
    if (!size || *size < 1 || static_cast<std::size_t>(*size) > limits::kElements) {
      group.reject("a number of positions, channel or tensor");
    }
    how.group = *size;
  }
}

Source numbers_under(const std::string& key, const Yaml& field, const EntryReader& read_entry) {
  if (field.is_map()) {
    return read_entry(key, field);
  }
  std::vector<double> numbers;
  for (const Yaml& item : field.items()) {
    numbers.push_back(item.finite());
  }
  return source_of(Tensor::of(DType::kFp64, {numbers.size()}, numbers));
}

}  // namespace

TensorSpec read_quantize(const std::string& name, const Yaml& field, Source floats,
                         bool by_columns) {
  if (!field.is_map()) {
    const Quantisation how{.dtype = code_dtype(field),
                           .by_columns = by_columns && floats.shape.size() >= 2};
    return located(field.place(), [&] { return quantised_tensor(name, floats, how); });
  }
  field.allow_keys("dtype group zero_point axis scale_dtype");
  Quantisation how{.dtype = code_dtype(field.at("dtype")),
                   .by_columns = channels_are_columns(field, floats.shape, by_columns)};
  if (const auto group = field.find("group")) {
    read_group(*group, how);
    if (how.group == 0 && is_microscaled(how.dtype)) {
      group->reject(
          fmt::format("{}, the block of {}", format_of(how.dtype).block, name_of(how.dtype)));
    }
  }
  if (const auto zero_point = field.find("zero_point")) {
    how.zero_points = zero_point->flag();
    if (!how.zero_points && format_of(how.dtype).kind == NumberFormat::kUnsigned) {
      zero_point->reject("true, as unsigned codes need one");
    }
  }
  if (const auto dtype = field.find("scale_dtype")) {
    how.scale_dtype = parse_dtype(dtype->text());
    if (!how.scale_dtype || !is_scale_type(*how.scale_dtype)) {
      dtype->reject("bf16, fp16, fp32 or e8m0");
    }
  }
  return located(field.place(), [&] { return quantised_tensor(name, floats, how); });
}

TensorSpec read_dequantize(const std::string& name, const Yaml& field, Source codes,
                           const std::optional<Sparsity>& prune, bool by_columns,
                           const EntryReader& read_entry) {
  field.allow_keys("scale zero_point group axis");
  by_columns = channels_are_columns(field, codes.shape, by_columns);
  GivenCodes given{.codes = std::move(codes),
                   .scales = numbers_under("scale", field.at("scale"), read_entry),
                   .by_columns = by_columns,
                   .prune = prune};
  if (const auto zero_point = field.find("zero_point")) {
    given.zero_points = numbers_under("zero_point", *zero_point, read_entry);
  }
  if (const auto group = field.find("group")) {
    Quantisation how;
    read_group(*group, how);
    given.group = how.group;
  }
  return located(field.place(), [&] { return dequantised_tensor(name, given); });
}

}  // namespace lacuna
