#include "software/compiler/given.h"

#include <algorithm>

namespace lacuna::compiler {
namespace {

std::vector<Segment> rows_of_table(const Value& table) {
  const Tensor rows = in_type_of(table, table.constant->rows(*table.rows_read));
  const std::size_t row_bytes = table.bytes() / table.shape()[0];
  std::vector<Segment> segments;
  auto next = rows.bytes.begin();
  for (const std::size_t row : *table.rows_read) {
    const Tensor values{table.dtype, {table.shape()[1]}, {next, next + row_bytes}};
    segments.push_back({row * row_bytes, std::make_shared<Tensor>(values)});
    next += row_bytes;
  }
  return segments;
}

// A look-up pays for all of its band, so these are smaller than those of a product.
std::vector<Segment> deferred_bands(const Value& value, const WeightMemory& memory) {
  const auto shared = std::make_shared<const Value>(value);
  const std::size_t rows = value.shape()[0];
  const std::size_t row_bytes = value.bytes() / rows;
  const std::size_t band_rows = memory.band_rows(4 * row_bytes);
  std::vector<Segment> segments;
  for (std::size_t first = 0; first < rows; first += band_rows) {
    const std::size_t end = std::min(first + band_rows, rows);
    segments.push_back({first * row_bytes, nullptr, (end - first) * row_bytes, [=] {
                          return in_type_of(*shared, shared->constant->band(first, end)).bytes;
                        }});
  }
  return segments;
}

}  // namespace

std::vector<Segment> given_segments(const Value& value, const Axes& order,
                                    const std::optional<WeightMemory>& deferring) {
  if (value.rows_read) {
    return rows_of_table(value);
  }
  if (!deferring || value.bytes() <= deferring->band_bytes()) {
    return {{0, prepared(value, order)}};
  }
  if (value.constant->streams() && Strided::packed(value.shape()).permuted(order).is_packed()) {
    return deferred_bands(value, *deferring);
  }
  return {{0, nullptr, value.bytes(), [=] { return prepared_once(value, order)->bytes; }}};
}

std::shared_ptr<const Tensor> prepared_once(const Value& weight, const Axes& order) {
  auto values = prepared(weight, order);
  weight.constant->release();
  return values;
}

Tensor in_type_of(const Value& value, Tensor rows) {
  return rows.dtype == value.dtype ? std::move(rows) : convert(rows, value.dtype);
}

}  // namespace lacuna::compiler
