#include "software/graph/quantise.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "models/arch/errors.h"
#include "models/arch/number_codes.h"
#include "software/graph/quantise_group.h"
#include "software/graph/quantised.h"
#include "software/graph/row_order.h"

namespace lacuna {
namespace {

Quantised layout_of(Codes codes, bool by_columns, std::size_t positions) {
  if (!is_code_type(codes.dtype)) {
    throw InputError(
        "found codes of {}, expected int4, uint4, int8, uint8, fp8_e4m3, fp8_e5m2, mxfp8 or mxfp4",
        name_of(codes.dtype));
  }
  Scales& scales = *codes.scales;
  if (scales.zero_points && !is_integer(codes.dtype)) {
    throw InputError("{} has no zero points", name_of(codes.dtype));
  }
  if (const std::size_t block = format_of(codes.dtype).block; block > 0) {
    if (scales.shared || (scales.group != 0 && scales.group != block) ||
        scales.dtype != DType::kE8m0) {
      throw InputError("{} has an e8m0 scale for each group of {}", name_of(codes.dtype), block);
    }
    scales.group = block;
  }
  if (!is_scale_type(scales.dtype)) {
    throw InputError("found scales of {}, expected bf16, fp16, fp32 or e8m0",
                     name_of(scales.dtype));
  }
  scales.group = scales.shared || scales.group >= positions ? 0 : scales.group;
  return {codes, by_columns, positions};
}

// Calls visit(row, group, first element, count, codes, the place of its scale).
template <class Byte, class Visit>
void for_each_group(const Quantised& layout, std::span<Byte> coded, const Visit& visit) {
  const std::size_t groups = layout.groups();
  for (std::size_t row = 0; row * layout.row_bytes() < coded.size(); ++row) {
    Byte* const codes = &coded[row * layout.row_bytes()];
    for (std::size_t group = 0, first = 0; group < groups; ++group, first += layout.group()) {
      visit(row, group, row * layout.positions + first,
            std::min(layout.group(), layout.positions - first), codes + first,
            codes + layout.positions + group * Quantised::kScaleBytes);
    }
  }
}

void put_scale(Scale scale, std::uint8_t* place) {
  store(place, 0, scale.factor);
  place[sizeof(float)] = scale.zero_point;
}

Tensor empty_rows(const Quantised& layout, const Tensor& values) {
  return Tensor::zeros(DType::kUint8, {values.size() / layout.positions, layout.row_bytes()});
}

// In the order of the rows.
Tensor values_of_rows(const Quantised& layout, const Tensor& coded) {
  Tensor values = Tensor::zeros(DType::kFp32, {coded.shape[0], layout.positions});
  for_each_group(layout, ByteView(coded.bytes),
                 [&](auto, auto, std::size_t first, std::size_t count, auto* codes, auto* scale) {
                   dequantise_group(layout.codes.dtype, codes, Quantised::scale_at(scale, 0),
                                    values.as<float>().subspan(first, count));
                 });
  return values;
}

// `encode` is told which rows it gets, unless it gets all.
template <class Encode>
Source coded_source(const Source& from, const Quantised& layout, const RowOrder& order,
                    const Encode& encode) {
  Source coded{DType::kUint8, {order.rows, layout.row_bytes()}};
  coded.rows_take_all_the_time = from.rows_take_all_the_time;
  coded.make = [=] { return encode(to_dense(from.make(), from.dtype), RowList()); };
  if (order.slices_are_rows && from.make_rows) {
    coded.make_rows = [=](RowList rows) {
      return encode(to_dense(from.make_rows(rows), from.dtype), rows);
    };
  }
  return coded;
}

TensorSpec tensor_of_codes(std::string name, const Shape& shape, Quantised layout,
                           const RowOrder& order, const Source& coded) {
  Source values = changed_by_row(coded, [=](Values rows) -> Values {
    return order.from_rows<float>(values_of_rows(layout, std::get<Tensor>(rows)), shape);
  });
  values.dtype = DType::kFp32;
  values.shape = shape;
  layout.rows = constant_tensor(name, coded).constant;
  TensorSpec spec = constant_tensor(std::move(name), std::move(values));
  spec.quantised = std::make_shared<Quantised>(std::move(layout));
  return spec;
}

// Scales or zero points as the user gave them, for each group of each row.
class GivenPerGroup {
 public:
  GivenPerGroup(std::string_view what, const Source& source, const Shape& shape,
                const Quantised& layout)
      : values_(constant_tensor(std::string(what), converted(source, DType::kFp32)).constant),
        count_(element_count(source.shape)),
        rows_(element_count(shape) / layout.positions),
        channels_(shape.size() < 2    ? 1
                  : layout.by_columns ? shape.back()
                                      : shape[0]),
        groups_(layout.groups()),
        by_columns_(layout.by_columns) {
    if (count_ != 1 && count_ != channels_ && count_ != rows_ && count_ != rows_ * groups_) {
      throw InputError("{}: found {} values, expected 1, {} for the output channels, or {}", what,
                       count_, channels_,
                       groups_ > 1 ? fmt::format("{} x {} for the groups", rows_, groups_)
                                   : "a 'group' that says what the others are for");
    }
  }

  std::shared_ptr<const Tensor> values() const { return values_->dense(); }

  std::size_t index(std::size_t row, std::size_t group) const {
    if (count_ == rows_ * groups_) {
      return row * groups_ + group;
    }
    return by_columns_ ? row % count_ : row / (rows_ / count_);
  }

 private:
  std::shared_ptr<Constant> values_;
  std::size_t count_;
  std::size_t rows_;
  std::size_t channels_;
  std::size_t groups_;
  bool by_columns_;
};

Scale given_scale(const Codes& codes, float factor, float zero_point) {
  std::uint8_t held = 0;
  store_number(DType::kE8m0, &held, 0, factor);
  if (!std::isfinite(factor) ||
      (codes.scales->dtype == DType::kE8m0 && load_number(DType::kE8m0, &held) != factor)) {
    throw InputError("found a scale of {}, expected {}", factor,
                     std::isfinite(factor) ? "a power of two" : "a finite one");
  }
  Scale scale{factor};
  store_number(codes.dtype, &scale.zero_point, 0, zero_point);
  if (load_number(codes.dtype, &scale.zero_point) != zero_point) {
    throw InputError("found a zero point of {}, which {} does not hold", zero_point,
                     name_of(codes.dtype));
  }
  return scale;
}

Source pruned_codes(Source coded, const Shape& shape, const Quantised& layout,
                    const RowOrder& order, const Sparsity& sparsity) {
  coded.make_rows = nullptr;
  return changed_by_row(std::move(coded), [=](Values rows) {
    Bytes& bytes = std::get<Tensor>(rows).bytes;
    Tensor values = order.from_rows<float>(values_of_rows(layout, std::get<Tensor>(rows)), shape);
    const Tensor kept = order.to_rows<float>(
        to_dense(pruned(source_of(std::move(values)), sparsity).make(), DType::kFp32));
    for (std::size_t index = 0; index < kept.size(); ++index) {
      bytes[index / layout.positions * layout.row_bytes() + index % layout.positions] *=
          kept.as<float>()[index] != 0 ? 1 : 0;
    }
    return rows;
  });
}

}  // namespace

TensorSpec quantised_tensor(std::string name, Source floats, const Quantisation& how) {
  const RowOrder order(floats.shape, how.by_columns);
  const DType scale_dtype = is_microscaled(how.dtype)      ? DType::kE8m0
                            : how.group > 0 && !how.shared ? DType::kBf16
                                                           : DType::kFp32;
  const bool is_unsigned = format_of(how.dtype).kind == NumberFormat::kUnsigned;
  const Scales scales{how.scale_dtype.value_or(scale_dtype), how.group, how.shared,
                      how.zero_points || is_unsigned};
  const Quantised layout = layout_of({how.dtype, scales}, how.by_columns, order.positions);
  floats = converted(std::move(floats), DType::kFp32);

  // A shared scale takes a look at all values, once.
  const auto shared = std::make_shared<std::optional<Scale>>();
  const auto encode = [=](Tensor some, RowList rows) -> Values {
    if (layout.codes.scales->shared && !*shared) {
      const Tensor others = rows.empty() ? Tensor() : to_dense(floats.make(), DType::kFp32);
      *shared = choose_scale(
          layout.codes, Extremes::of((rows.empty() ? std::as_const(some) : others).as<float>()));
    }
    const Tensor values = order.to_rows<float>(std::move(some));
    Tensor coded = empty_rows(layout, values);
    for_each_group(layout, ByteSpan(coded.bytes),
                   [&](auto, auto, std::size_t first, std::size_t count, auto* codes, auto* place) {
                     const auto group = values.as<float>().subspan(first, count);
                     const Scale scale =
                         *shared ? **shared : choose_scale(layout.codes, Extremes::of(group));
                     quantise_group(layout.codes.dtype, group, scale, codes);
                     put_scale(scale, place);
                   });
    return coded;
  };
  return tensor_of_codes(std::move(name), floats.shape, layout, order,
                         coded_source(floats, layout, order, encode));
}

TensorSpec dequantised_tensor(std::string name, GivenCodes given) {
  const Shape shape = given.codes.shape;
  const RowOrder order(shape, given.by_columns);
  const bool has_zero_points = given.zero_points.has_value();
  const Source zero_points = given.zero_points.value_or(source_of(Tensor::zeros(DType::kInt8, {})));
  const bool in_blocks = is_microscaled(given.codes.dtype);
  const DType scale_dtype = in_blocks                           ? DType::kE8m0
                            : is_scale_type(given.scales.dtype) ? given.scales.dtype
                                                                : DType::kFp32;
  const bool shared =
      !in_blocks && element_count(given.scales.shape) == 1 && element_count(zero_points.shape) == 1;
  const Quantised layout =
      layout_of({given.codes.dtype, Scales{scale_dtype, given.group, shared, has_zero_points}},
                given.by_columns, order.positions);
  const GivenPerGroup factors("scale", given.scales, shape, layout);
  const GivenPerGroup zeros("zero_point", zero_points, shape, layout);

  const auto encode = [=](Tensor some, RowList rows) -> Values {
    const Tensor all_codes = order.to_rows<std::uint8_t>(std::move(some));
    const auto all_factors = factors.values();
    const auto all_zeros = zeros.values();
    Tensor coded = empty_rows(layout, all_codes);
    for_each_group(layout, ByteSpan(coded.bytes),
                   [&](std::size_t row, std::size_t group, std::size_t first, std::size_t count,
                       std::uint8_t* codes, std::uint8_t* place) {
                     row = rows.empty() ? row : rows[row];
                     const Scale scale = given_scale(
                         layout.codes, all_factors->as<float>()[factors.index(row, group)],
                         all_zeros->as<float>()[zeros.index(row, group)]);
                     for (std::size_t index = 0; index < count; ++index) {
                       codes[index] = all_codes.bytes[first + index] ^ scale.zero_point;
                     }
                     put_scale(scale, place);
                   });
    return coded;
  };
  const Source coded = coded_source(given.codes, layout, order, encode);
  return tensor_of_codes(
      std::move(name), shape, layout, order,
      given.prune ? pruned_codes(coded, shape, layout, order, *given.prune) : coded);
}

TensorSpec stored_weight(std::string name, Source floats, DType dtype, bool by_columns) {
  constexpr std::size_t kUsualGroup = 64;
  if (!is_code_type(dtype)) {
    return constant_tensor(std::move(name), converted(std::move(floats), dtype));
  }
  const std::size_t group = is_integer(dtype) && bits_of(dtype) == 4 ? kUsualGroup : 0;
  return quantised_tensor(std::move(name), std::move(floats),
                          {.dtype = dtype, .group = group, .by_columns = by_columns});
}

}  // namespace lacuna
