#include "software/graph/seeded.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numeric>

#include "models/arch/errors.h"
#include "models/arch/vectorised.h"
#include "software/base/limits.h"

namespace lacuna {
namespace {

constexpr std::size_t kDrawnAtOnce = 2048;

// Takes the generator by value, since stores of bytes could alias it.
LACUNA_VECTORISED void fill_with_bits(Random random, std::uint8_t* data, std::size_t bytes) {
  for (std::size_t word = 0; word < bytes / 8; ++word) {
    store(data, word, random.next());
  }
  for (std::size_t byte = bytes / 8 * 8; byte < bytes; ++byte) {
    data[byte] = static_cast<std::uint8_t>(random.next());
  }
}

void draw_bits(Random& random, std::uint8_t* data, std::size_t bytes) {
  fill_with_bits(random, data, bytes);
  random.skip(bytes / 8 + bytes % 8);
}

Tensor draw_integers(Random& random, const Shape& shape) {
  Tensor tensor = Tensor::zeros(DType::kInt8, shape);
  draw_bits(random, tensor.bytes.data(), tensor.bytes.size());
  for (std::int8_t& value : tensor.as<std::int8_t>()) {
    value = value == 0 ? std::int8_t{127} : value;  // 127 balances -128.
  }
  return tensor;
}

LACUNA_VECTORISED void scale_to_floats(const std::uint8_t* bits, std::size_t count, float scale,
                                       bool as_bf16, std::uint8_t* values) {
  constexpr float kLeast = 0x1p16F;  // So that none becomes zero in fp16.
  const auto scaled = [=](std::size_t index) {
    const auto value = static_cast<float>(load<std::int32_t>(bits, index));
    return (value + std::copysign(kLeast, value)) * scale;
  };
  for (std::size_t i = 0; as_bf16 && i < count; ++i) {
    store(values, i, to_bf16(scaled(i)));
  }
  for (std::size_t i = 0; !as_bf16 && i < count; ++i) {
    store(values, i, scaled(i));
  }
}

// In bf16 if that is wanted, and otherwise in fp32.
Tensor draw_floats(Seeding& seeding, const Shape& shape, std::size_t row_length) {
  const auto scale = static_cast<float>(std::sqrt(3 / static_cast<double>(row_length)) * 0x1p-31);
  const bool as_bf16 = seeding.dtype == DType::kBf16;
  Tensor tensor = Tensor::zeros(as_bf16 ? DType::kBf16 : DType::kFp32, shape);
  alignas(64) std::array<std::uint8_t, kDrawnAtOnce * sizeof(float)> bits;
  for (std::size_t first = 0, end = tensor.size(); first < end; first += kDrawnAtOnce) {
    const std::size_t count = std::min(kDrawnAtOnce, end - first);
    draw_bits(seeding.random, bits.data(), count * sizeof(float));
    scale_to_floats(bits.data(), count, scale, as_bf16,
                    &tensor.bytes[first * size_of(tensor.dtype)]);
  }
  return tensor;
}

LACUNA_VECTORISED void fill_between(Random random, double low, double high,
                                    std::span<double> values) {
  for (double& value : values) {
    value = random.fraction();
  }
  for (double& value : values) {
    value = std::lerp(low, high, value);
  }
}

void fill_with_integers(Seeding& seeding, double low, double high, std::span<double> values) {
  const bool gap = seeding.skips_zero && low <= 0 && high >= 0;
  const auto choices = static_cast<std::uint64_t>(high - low) + (gap ? 0 : 1);
  for (double& value : values) {
    value = low + static_cast<double>(seeding.random.below(choices));
    value += gap && value >= 0 ? 1 : 0;
  }
}

// In fp64 if the type has only a byte, and otherwise in the type.
Tensor draw_in_range(Seeding& seeding, const Shape& shape, double low, double high) {
  Tensor tensor = Tensor::zeros(size_of(seeding.dtype) == 1 ? DType::kFp64 : seeding.dtype, shape);
  for (std::size_t first = 0, end = tensor.size(); first < end; first += kDrawnAtOnce) {
    Tensor wide = Tensor::zeros(DType::kFp64, {std::min(kDrawnAtOnce, end - first)});
    if (is_integer(seeding.dtype)) {
      fill_with_integers(seeding, low, high, wide.as<double>());
    } else {
      fill_between(seeding.random, low, high, wide.as<double>());
      seeding.random.skip(wide.size());
    }
    std::ranges::copy(convert(wide, tensor.dtype).bytes,
                      &tensor.bytes[first * size_of(tensor.dtype)]);
  }
  return tensor;
}

// Of int8 or fp32 values, none of which is zero. None becomes zero, either.
Tensor narrowed_draw(Tensor drawn, DType dtype) {
  if (!is_integer(dtype)) {
    drawn = convert(drawn, dtype);
  }
  drawn.dtype = dtype;
  const std::uint8_t magnitude = (1 << (bits_of(dtype) - 1)) - 1;
  for (std::uint8_t& code : drawn.bytes) {
    if (!is_integer(dtype)) {
      code |= (code & magnitude) == 0 ? 1 : 0;
    } else if (bits_of(dtype) == 4) {
      code = dtype == DType::kInt4 ? static_cast<std::int8_t>(code) >> 4 : code >> 4;
      code = code == 0 ? 7 : code;
    }
  }
  return drawn;
}

Tensor draw_values(Seeding& seeding, const Shape& shape, std::size_t row_length) {
  Tensor tensor;
  if (seeding.range) {
    tensor = draw_in_range(seeding, shape, (*seeding.range)[0], (*seeding.range)[1]);
  } else if (is_integer(seeding.dtype)) {
    tensor = draw_integers(seeding.random, shape);
  } else {
    tensor = draw_floats(seeding, shape, std::max<std::size_t>(1, row_length));
  }
  if (tensor.dtype != seeding.dtype && size_of(seeding.dtype) == 1 &&
      (!seeding.range || (seeding.skips_zero && !is_integer(seeding.dtype)))) {
    return narrowed_draw(std::move(tensor), seeding.dtype);
  }
  return tensor.dtype == seeding.dtype ? std::move(tensor) : convert(tensor, seeding.dtype);
}

// How many random numbers draw_values() takes for so many elements.
std::size_t draws_for(const Seeding& seeding, std::size_t elements) {
  const std::size_t bytes = elements * (is_integer(seeding.dtype) ? 1 : sizeof(float));
  return seeding.range ? elements : bytes / 8 + bytes % 8;
}

constexpr std::uint32_t kKeptAtOnce = 64;

// The choices of KeptPositions for so many of `left` elements, or false. They do not depend on each
// other unless a draw lies just below `keep`, which falls by one for each that is kept.
LACUNA_VECTORISED bool keep_at_once(Random random, std::size_t left, std::size_t& keep,
                                    std::uint8_t* __restrict kept) {
  if (left > UINT32_MAX) {
    return false;
  }
  const auto limit = static_cast<std::uint32_t>(keep);
  std::array<std::uint32_t, kKeptAtOnce> draws;
  for (std::uint32_t i = 0; i < kKeptAtOnce; ++i) {  // Random::below(), in halves.
    const std::uint64_t bits = random.next();
    const std::uint64_t bound = static_cast<std::uint32_t>(left) - i;
    draws[i] = ((bits >> 32) * bound + ((bits & UINT32_MAX) * bound >> 32)) >> 32;
  }
  std::uint32_t chosen = 0;
  std::uint32_t doubtful = 0;
  for (std::uint32_t i = 0; i < kKeptAtOnce; ++i) {
    const std::uint32_t is_below = draws[i] < limit ? 1 : 0;
    kept[i] = is_below;
    chosen += is_below;
    doubtful += is_below & (limit - draws[i] < kKeptAtOnce ? 1 : 0);
  }
  keep -= doubtful == 0 ? chosen : 0;
  return doubtful == 0;
}

// Which elements are not zero. Selection sampling gives every set of positions the same chance, but
// each choice depends on all the earlier ones. So it notes where it stood at regular steps.
class KeptPositions {
 public:
  KeptPositions(Random random, std::size_t elements, std::size_t nonzeros)
      : random_(random), elements_(elements), left_to_keep_{nonzeros} {}

  // Clears the others among `values`, which begin at the element `first`.
  void apply(std::size_t first, Tensor& values) {
    const std::size_t end = first + values.size();
    for (std::size_t step = std::min(first / kStep, left_to_keep_.size() - 1); step * kStep < end;
         ++step) {
      choose(step);
      const std::size_t from = std::max(first, step * kStep);
      const std::size_t to = std::min(end, (step + 1) * kStep);
      if (from < to) {
        clear_unkept(&values.bytes[(from - first) * size_of(values.dtype)], size_of(values.dtype),
                     {&kept_[from % kStep], to - from});
      }
    }
  }

 private:
  static constexpr std::size_t kStep = 1024;

  void choose(std::size_t step) {
    Random random = random_;
    random.skip(step * kStep);
    const std::size_t left = elements_ - step * kStep;
    const std::size_t count = std::min(kStep, left);
    std::size_t keep = left_to_keep_[step];
    for (std::size_t first = 0; first < count; first += kKeptAtOnce) {
      const std::size_t end = std::min(first + kKeptAtOnce, count);
      if (end == first + kKeptAtOnce && keep_at_once(random, left - first, keep, &kept_[first])) {
        random.skip(kKeptAtOnce);
        continue;
      }
      for (std::size_t i = first; i < end; ++i) {
        const bool kept = random.below(left - i) < keep;
        keep -= kept;
        kept_[i] = kept;
      }
    }
    if (step + 1 == left_to_keep_.size()) {
      left_to_keep_.push_back(keep);
    }
  }

  Random random_;
  std::size_t elements_;
  std::vector<std::size_t> left_to_keep_;  // Before each step that has been reached.
  std::array<std::uint8_t, kStep> kept_{};
};

// Any elements of a seeded tensor, which are the same in whatever parts they are made.
class SeededElements {
 public:
  SeededElements(const Seeding& seeding, Shape shape, std::size_t nonzeros)
      : seeding_(seeding), shape_(std::move(shape)), elements_(element_count(shape_)) {
    if (nonzeros < elements_) {
      Random after_values = seeding.random;
      after_values.skip(draws_for(seeding, elements_));
      kept_ = std::make_shared<KeptPositions>(after_values, elements_, nonzeros);
    }
  }

  Tensor whole() const { return part(0, shape_); }

  Tensor rows(RowList rows) const {
    const std::size_t length = row_elements(shape_);
    if (!rows.empty() && rows.back() - rows.front() < rows.size()) {
      return part(rows.front() * length, with_rows(shape_, rows.size()));
    }
    Tensor tensor = Tensor::zeros(seeding_.dtype, with_rows(shape_, rows.size()));
    for_each_run_of(rows, [&](std::size_t place, std::size_t first, std::size_t count) {
      std::ranges::copy(part(first * length, {count, length}).bytes,
                        tensor.bytes.begin() + place * length * size_of(tensor.dtype));
    });
    return tensor;
  }

 private:
  // Elements share random numbers in groups of at most 8, so whole groups are drawn around them.
  Tensor part(std::size_t first, const Shape& shape) const {
    const std::size_t count = element_count(shape);
    const std::size_t start = first / 8 * 8;
    const std::size_t drawn = std::min(round_up(first + count, 8), elements_) - start;
    Seeding seeding = seeding_;
    seeding.random.skip(draws_for(seeding, start));
    Tensor values =
        draw_values(seeding, drawn == count ? shape : Shape{drawn}, row_elements(shape_));
    const std::size_t width = size_of(values.dtype);
    values.bytes.erase(values.bytes.begin(), values.bytes.begin() + (first - start) * width);
    values.bytes.resize(count * width);
    values.shape = shape;
    if (kept_) {
      kept_->apply(first, values);
    }
    return values;
  }

  Seeding seeding_;
  Shape shape_;
  std::size_t elements_;
  std::shared_ptr<KeptPositions> kept_;  // Null if all are.
};

SparseMatrix seed_sparse(Seeding seeding, const Shape& shape, std::size_t nonzeros) {
  std::vector<std::uint64_t> positions;
  positions.reserve(nonzeros);
  while (positions.size() < nonzeros) {
    const auto known = std::ssize(positions);
    while (positions.size() < nonzeros) {
      positions.push_back(seeding.random.below(shape[0] * shape[1]));
    }
    std::sort(positions.begin() + known, positions.end());
    std::inplace_merge(positions.begin(), positions.begin() + known, positions.end());
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
  }
  SparseMatrix matrix{shape[0], shape[1], std::vector<std::size_t>(shape[0] + 1)};
  for (const std::uint64_t position : positions) {
    ++matrix.row_offsets[position / shape[1] + 1];
    matrix.column_indices.push_back(position % shape[1]);
  }
  std::partial_sum(matrix.row_offsets.begin(), matrix.row_offsets.end(),
                   matrix.row_offsets.begin());
  seed_entries(seeding, matrix);
  return matrix;
}

bool is_very_sparse_matrix(const Shape& shape, std::size_t nonzeros) {
  constexpr std::size_t kElementsPerNonzero = 64;
  constexpr std::size_t kBytesPerNonzero = 16;
  return shape.size() == 2 && std::max(shape[0], shape[1]) <= limits::kSparseSide &&
         nonzeros <= limits::kTensorBytes / kBytesPerNonzero &&
         nonzeros * kElementsPerNonzero < shape[0] * shape[1];
}

}  // namespace

Source seeded(const Seeding& seeding, const Shape& shape, const Sparsity& sparsity) {
  const std::size_t elements = element_count(shape);
  if (sparsity.group != 0 || sparsity.pairs || sparsity.block) {
    return pruned(seeded_nonzeros(seeding, shape, elements), sparsity);
  }
  const double zeros = std::round(sparsity.fraction * static_cast<double>(elements));
  const bool all = zeros >= static_cast<double>(elements);
  return seeded_nonzeros(seeding, shape, all ? 0 : elements - static_cast<std::size_t>(zeros));
}

Source seeded_nonzeros(const Seeding& seeding, const Shape& shape, std::size_t nonzeros) {
  if (is_very_sparse_matrix(shape, nonzeros)) {
    return sparse_source(seeding.dtype, shape,
                         [=] { return seed_sparse(seeding, shape, nonzeros); });
  }
  check_shape(shape);
  if (nonzeros > element_count(shape)) {
    throw InputError("the shape {} has no room for {} non-zeros", describe(shape), nonzeros);
  }
  const SeededElements elements(seeding, shape, nonzeros);
  return {seeding.dtype, shape, [=] { return elements.whole(); },
          [=](RowList rows) { return elements.rows(rows); }};
}

void seed_entries(Seeding seeding, SparseMatrix& matrix) {
  const std::size_t entries = matrix.column_indices.size();
  const std::size_t per_row = entries / std::max<std::size_t>(1, matrix.rows);
  const Tensor values = convert(draw_values(seeding, {entries}, per_row), DType::kFp64);
  matrix.values.assign(values.as<double>().begin(), values.as<double>().end());
}

}  // namespace lacuna
