#include "software/graph/prune.h"
#include "models/arch/vectorised.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <memory>
#include <numeric>

#include "models/arch/words.h"
#include "software/base/text.h"
#include "software/graph/largest.h"

namespace lacuna {
namespace {

// The tensor as rows in the order in which the array reduces them, cut into what is pruned as one:
// single values, or pairs.
class PruningUnits {
 public:
  PruningUnits(const Shape& shape, bool pairs)
      : channels_(shape.size() == 4 ? shape[1] : (shape.empty() ? 1 : shape.back())),
        taps_(shape.size() == 4 ? shape[2] * shape[3] : 1),
        shift_(pairs ? 1 : 0) {}

  std::size_t row_elements() const { return channels_ * taps_; }
  std::size_t per_row() const { return ceil_div(channels_ * taps_, 1 << shift_); }

  // Calls visit(unit, element) for every element of so many rows.
  template <class Visitor>
  void for_each(std::size_t rows, const Visitor& visit) const {
    for (std::size_t row = 0; row < rows; ++row) {
      const std::size_t first_unit = row * per_row();
      const std::size_t first_element = row * row_elements();
      for (std::size_t tap = 0; tap < taps_; ++tap) {
        for (std::size_t channel = 0; channel < channels_; ++channel) {
          visit(first_unit + ((tap * channels_ + channel) >> shift_),
                first_element + channel * taps_ + tap);
        }
      }
    }
  }

 private:
  std::size_t channels_;
  std::size_t taps_;
  std::size_t shift_;
};

// `band` has whole rows.
std::vector<double> unit_magnitudes(const Tensor& band, const PruningUnits& units) {
  const Tensor wide = convert(band, DType::kFp64);
  const std::span<const double> values = wide.as<double>();
  const std::size_t rows = values.size() / units.row_elements();
  std::vector<double> magnitudes(rows * units.per_row());
  units.for_each(rows, [&](std::size_t unit, std::size_t element) {
    const double value = values[element];
    magnitudes[unit] +=
        std::isnan(value) ? std::numeric_limits<double>::infinity() : std::abs(value);
  });
  return magnitudes;
}

// In a short group, counting what beats each magnitude is quicker than selecting: it never
// branches.
template <std::size_t kLength>
void mark_largest_by_rank(std::span<const double, kLength> magnitudes, std::size_t keep,
                          std::uint8_t* kept) {
  for (std::size_t unit = 0; unit < magnitudes.size(); ++unit) {
    std::size_t rank = 0;
    for (std::size_t other = 0; other < unit; ++other) {
      rank += magnitudes[other] >= magnitudes[unit] ? 1 : 0;
    }
    for (std::size_t other = unit + 1; other < magnitudes.size(); ++other) {
      rank += magnitudes[other] > magnitudes[unit] ? 1 : 0;
    }
    kept[unit] = rank < keep ? 1 : 0;
  }
}

// The groups of 2:4 are worth a loop of their own.
LACUNA_VECTORISED void mark_largest_of_fours(std::span<const double> magnitudes, std::size_t keep,
                                             std::uint8_t* __restrict kept) {
  for (std::size_t first = 0; first < magnitudes.size(); first += 4) {
    mark_largest_by_rank(std::span<const double, 4>(&magnitudes[first], 4), keep, kept + first);
  }
}

void mark_largest(std::span<const double> magnitudes, std::size_t keep, std::uint8_t* kept) {
  constexpr std::size_t kShortGroup = 16;
  if (magnitudes.size() <= kShortGroup) {
    return mark_largest_by_rank(magnitudes, keep, kept);
  }
  const Largest largest =
      find_largest([&](const auto& visit) { visit(magnitudes); }, magnitudes.size(), keep);
  for (std::size_t unit = 0; unit < magnitudes.size(); ++unit) {
    kept[unit] = largest.holds(magnitudes[unit], unit) ? 1 : 0;
  }
}

std::size_t kept_of(std::size_t units, double fraction) {
  return units - std::llround(fraction * static_cast<double>(units));
}

template <class Bits>
void clear_as(std::uint8_t* values, ByteView kept) {
  for (std::size_t index = 0; index < kept.size(); ++index) {
    store<Bits>(values, index, load<Bits>(values, index) * kept[index]);
  }
}

// Shows a whole tensor to a visitor, in order and some rows at a time.
using BandScan = std::function<void(const std::function<void(const Tensor&)>&)>;

// Prunes any rows of a tensor as they would be in the whole. A rule that compares all the values
// scans them first.
class Pruner {
 public:
  Pruner(const Shape& shape, const Sparsity& sparsity, const BandScan& scan)
      : sparsity_(sparsity),
        units_(shape, sparsity.pairs),
        rows_(element_count(shape) / units_.row_elements()) {
    if (sparsity.block) {
      choose_blocks(scan);
    } else if (sparsity.group == 0) {
      const auto magnitudes = [&](const auto& visit) {
        scan([&](const Tensor& band) { visit(unit_magnitudes(band, units_)); });
      };
      const std::size_t units = rows_ * units_.per_row();
      largest_ = find_largest(magnitudes, units, kept_of(units, sparsity.fraction));
    }
  }

  // `values` are whole rows from the element `first` on.
  void apply(ByteSpan values, DType dtype, std::size_t first) const {
    const std::size_t length = units_.row_elements();
    for_each_band(values, dtype, length, [&](const Tensor& band, std::size_t offset) {
      const Bytes units = kept_units(band, (first + offset) / length);
      Bytes kept(band.size());
      units_.for_each(band.size() / length,
                      [&](std::size_t unit, std::size_t element) { kept[element] = units[unit]; });
      clear_unkept(&values[offset * size_of(dtype)], size_of(dtype), kept);
    });
  }

  // Calls visit(band, its first element) with so few rows that their magnitudes stay in the cache.
  template <class Visit>
  static void for_each_band(ByteView values, DType dtype, std::size_t length, const Visit& visit) {
    constexpr std::size_t kBandElements = 4096;
    const std::size_t width = size_of(dtype);
    const std::size_t band_bytes = round_up(kBandElements, length) * width;
    for (std::size_t first = 0; first < values.size(); first += band_bytes) {
      const ByteView band = values.subspan(first, std::min(band_bytes, values.size() - first));
      visit(Tensor{dtype, {band.size() / width}, {band.begin(), band.end()}}, first / width);
    }
  }

 private:
  // Blocks compete by their mean magnitude, so that the smaller ones at the edges have their
  // chance.
  void choose_blocks(const BandScan& scan) {
    const std::size_t columns = units_.row_elements();
    block_ = {std::min((*sparsity_.block)[0], rows_), std::min((*sparsity_.block)[1], columns)};
    across_ = ceil_div(columns, block_[1]);
    std::vector<double> means(ceil_div(rows_, block_[0]) * across_);
    std::size_t place = 0;
    scan([&](const Tensor& band) {
      for (const double magnitude : unit_magnitudes(band, units_)) {
        means[block_of(place++)] += magnitude;
      }
    });
    for (std::size_t i = 0; i < means.size(); ++i) {
      means[i] /= static_cast<double>(std::min(block_[0], rows_ - i / across_ * block_[0]) *
                                      std::min(block_[1], columns - i % across_ * block_[1]));
    }
    kept_blocks_.resize(means.size());
    mark_largest(means, kept_of(means.size(), sparsity_.fraction), kept_blocks_.data());
  }

  std::size_t block_of(std::size_t place) const {
    const std::size_t columns = units_.row_elements();
    return place / columns / block_[0] * across_ + place % columns / block_[1];
  }

  Bytes kept_units(const Tensor& band, std::size_t first_row) const {
    const std::size_t per_row = units_.per_row();
    const std::vector<double> magnitudes = unit_magnitudes(band, units_);
    Bytes kept(magnitudes.size());
    if (sparsity_.group == 0) {
      for (std::size_t i = 0, unit = first_row * per_row; i < kept.size(); ++i, ++unit) {
        kept[i] =
            sparsity_.block ? kept_blocks_[block_of(unit)] : largest_.holds(magnitudes[i], unit);
      }
      return kept;
    }
    if (sparsity_.group == 4 && per_row % 4 == 0) {
      mark_largest_of_fours(magnitudes, sparsity_.keep, kept.data());
      return kept;
    }
    for (std::size_t row = 0; row < kept.size(); row += per_row) {
      for (std::size_t first = 0; first < per_row; first += sparsity_.group) {
        mark_largest({&magnitudes[row + first], std::min(sparsity_.group, per_row - first)},
                     sparsity_.keep, &kept[row + first]);
      }
    }
    return kept;
  }

  Sparsity sparsity_;
  PruningUnits units_;
  std::size_t rows_;
  Largest largest_;
  std::array<std::size_t, 2> block_{};
  std::size_t across_ = 0;
  Bytes kept_blocks_;
};

// Makes rows of a pruned tensor. What it learns from all the values, it learns once.
class PrunedRows {
 public:
  PrunedRows(Source source, const Sparsity& sparsity)
      : source_(std::move(source)), sparsity_(sparsity) {}

  Tensor make(RowList rows) {
    if (!pruner_) {
      pruner_.emplace(source_.shape, sparsity_, [this](const auto& visit) { scan(visit); });
    }
    Tensor tensor = to_dense(source_.make_rows(rows), source_.dtype);
    const std::size_t length = row_elements(source_.shape);
    const std::size_t row_bytes = length * size_of(tensor.dtype);
    for_each_run_of(rows, [&](std::size_t place, std::size_t first, std::size_t count) {
      pruner_->apply(ByteSpan(tensor.bytes).subspan(place * row_bytes, count * row_bytes),
                     tensor.dtype, first * length);
    });
    return tensor;
  }

 private:
  void scan(const std::function<void(const Tensor&)>& visit) const {
    constexpr std::size_t kBandElements = 1 << 15;
    const std::size_t most = ceil_div(kBandElements, row_elements(source_.shape));
    for (std::size_t first = 0; first < source_.shape[0]; first += most) {
      std::vector<std::size_t> rows(std::min(most, source_.shape[0] - first));
      std::iota(rows.begin(), rows.end(), first);
      visit(to_dense(source_.make_rows(rows), source_.dtype));
    }
  }

  Source source_;
  Sparsity sparsity_;
  std::optional<Pruner> pruner_;
};

std::optional<Sparsity> parse_amount(std::string_view text) {
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
    const std::int64_t keep = parse_whole(trim(text.substr(0, colon))).value_or(0);
    const std::int64_t group = parse_whole(trim(text.substr(colon + 1))).value_or(0);
    if (keep < 1 || keep > group) {
      return std::nullopt;
    }
    return Sparsity{0, static_cast<std::size_t>(keep), static_cast<std::size_t>(group)};
  }
  const bool percent = text.ends_with('%');
  const double fraction =
      parse_real(trim(text.substr(0, text.size() - percent))).value_or(-1) / (percent ? 100 : 1);
  return fraction >= 0 && fraction <= 1 ? std::optional(Sparsity{fraction}) : std::nullopt;
}

// "16x4", or "16" for a square.
std::optional<std::array<std::size_t, 2>> parse_block(std::string_view text) {
  constexpr std::string_view kTimesSign = "\u00D7";
  const std::string_view sign = text.find(kTimesSign) == std::string_view::npos ? "x" : kTimesSign;
  const std::size_t cross = text.find(sign);
  const std::size_t rest = cross == std::string_view::npos ? 0 : cross + sign.size();
  const std::int64_t rows = parse_whole(trim(text.substr(0, cross))).value_or(0);
  const std::int64_t columns = parse_whole(trim(text.substr(rest))).value_or(0);
  if (rows < 1 || columns < 1) {
    return std::nullopt;
  }
  return std::array{static_cast<std::size_t>(rows), static_cast<std::size_t>(columns)};
}

std::optional<Sparsity> parse_rule(std::string_view text) {
  for (const std::string_view word : {"pairs", "channels", "channel", "blocks", "block"}) {
    const std::size_t at = text.find(word);
    if (at == std::string_view::npos) {
      continue;
    }
    Sparsity rule = parse_amount(trim(text.substr(0, at))).value_or(Sparsity{-1});
    const std::string_view rest = trim(text.substr(at + word.size()));
    rule.pairs = word == "pairs";
    if (word.starts_with("block")) {
      rule.block = parse_block(rest);
    } else if (!rest.empty()) {
      return std::nullopt;
    } else if (!rule.pairs) {
      rule.block = {1, Sparsity::kWholeRow};
    }
    const bool valid = rule.fraction >= 0 && (rule.pairs || (rule.block && rule.group == 0));
    return valid ? std::optional(rule) : std::nullopt;
  }
  return parse_amount(text);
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

Source pruned_transposed(const Source& source, const Sparsity& sparsity) {
  return {source.dtype, source.shape, [source, sparsity] {
            Tensor turned = with_last_axes_swapped(to_dense(source.make(), source.dtype));
            // As a matrix, since four axes would be taken for a convolution's.
            const Shape shape = turned.shape;
            turned.shape = {turned.size() / shape.back(), shape.back()};
            prune(turned, sparsity);
            turned.shape = shape;
            return with_last_axes_swapped(turned);
          }};
}

}  // namespace

Sparsity Sparsity::parse(std::string_view text) {
  constexpr std::string_view kTransposed = " transposed";
  const std::string rule = lower_case(trim(text));
  const bool transposed = rule.ends_with(kTransposed);
  auto sparsity = parse_rule(
      std::string(trim(rule.substr(0, rule.size() - (transposed ? kTransposed.size() : 0)))));
  if (!sparsity) {
    throw InputError(
        "found {}, expected the fraction of zeros from 0 to 1 (0.9), or N:M to keep N of every M "
        "(2:4); either may be followed by 'pairs', and a fraction by 'channels' or 'blocks 16x16'",
        excerpt(text));
  }
  sparsity->transposed = transposed && (sparsity->group != 0 || sparsity->pairs || sparsity->block);
  return *sparsity;
}

double Sparsity::density() const {
  return group == 0 ? 1 - fraction : static_cast<double>(keep) / static_cast<double>(group);
}

void clear_unkept(std::uint8_t* values, std::size_t width, ByteView kept) {
  const auto clear = width == 1   ? clear_as<std::uint8_t>
                     : width == 2 ? clear_as<std::uint16_t>
                     : width == 4 ? clear_as<std::uint32_t>
                                  : clear_as<std::uint64_t>;
  clear(values, kept);
}

void prune(Tensor& tensor, const Sparsity& sparsity) {
  if (tensor.size() == 0 || sparsity.density() == 1) {
    return;
  }
  const auto scan = [&](const auto& visit) {
    Pruner::for_each_band(tensor.bytes, tensor.dtype,
                          PruningUnits(tensor.shape, false).row_elements(),
                          [&](const Tensor& band, std::size_t /*first*/) { visit(band); });
  };
  Pruner(tensor.shape, sparsity, scan).apply(tensor.bytes, tensor.dtype, 0);
}

Source pruned(Source source, const Sparsity& sparsity) {
  if (element_count(source.shape) == 0 || sparsity.density() == 1) {
    return source;
  }
  if (sparsity.transposed && source.shape.size() >= 2) {
    return pruned_transposed(source, sparsity);
  }
  if (sparsity.group == 0 && source.rows_take_all_the_time) {
    source.make_rows = nullptr;  // Which values stay depends on all the others.
  }
  if (source.make_rows) {
    source.make_rows = [maker = std::make_shared<PrunedRows>(source, sparsity)](RowList rows) {
      return maker->make(rows);
    };
  }
  source.make = [make = std::move(source.make), dtype = source.dtype, sparsity] {
    Tensor tensor = to_dense(make(), dtype);
    prune(tensor, sparsity);
    return tensor;
  };
  return source;
}

}  // namespace lacuna
