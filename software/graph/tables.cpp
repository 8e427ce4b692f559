#include "software/graph/tables.h"

#include <algorithm>

namespace lacuna {
namespace {

// False if the indices are computed.
bool add_named_rows(const TensorSpec& indices, std::vector<std::size_t>& rows) {
  if (!indices.constant) {
    return false;
  }
  const Tensor values = convert(*indices.constant->dense(), DType::kInt64);
  rows.insert(rows.end(), values.as<std::int64_t>().begin(), values.as<std::int64_t>().end());
  return true;
}

// False if the layer does anything with the table but look rows up.
bool add_look_ups(const Workload& workload, const Layer& layer, TensorId table,
                  std::vector<std::size_t>& rows) {
  const auto uses = std::ranges::count(layer.inputs, table);
  const auto* bag = std::get_if<op::EmbeddingBag>(&layer.op);
  const auto* reduce = std::get_if<op::SparseReduce>(&layer.op);
  const auto* embedding = std::get_if<op::Embedding>(&layer.op);
  if (uses == 1 && bag != nullptr && bag->table == table) {
    return add_named_rows(workload.tensors[bag->indices], rows);
  }
  if (uses == 1 && embedding != nullptr && embedding->table == table) {
    return add_named_rows(workload.tensors[embedding->indices], rows);
  }
  if (uses == 1 && reduce != nullptr && reduce->input == table) {
    const auto matrix = workload.tensors[reduce->matrix].constant->sparse();
    rows.insert(rows.end(), matrix->column_indices.begin(), matrix->column_indices.end());
    return true;
  }
  return uses == 0;
}

}  // namespace

// Where they are many for their range, to tick them off is faster than to sort them.
std::vector<std::size_t> distinct_rows(std::vector<std::size_t> rows) {
  constexpr std::size_t kMostRangePerRow = 16;
  const std::size_t last = rows.empty() ? 0 : std::ranges::max(rows);
  if (last >= kMostRangePerRow * rows.size()) {
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
  }
  Bytes is_named(last + 1);
  for (const std::size_t row : rows) {
    is_named[row] = 1;
  }
  std::size_t count = 0;
  for (std::size_t row = 0; row <= last; ++row) {
    rows[count] = row;
    count += is_named[row];
  }
  rows.resize(count);
  return rows;
}

std::optional<std::vector<std::size_t>> rows_looked_up(const Workload& workload, TensorId table) {
  constexpr std::size_t kLargeElements = std::size_t{4} << 20;
  const TensorSpec& spec = workload.tensors[table];
  if (!spec.constant || spec.shape.size() != 2 || element_count(spec.shape) < kLargeElements ||
      std::ranges::count(workload.outputs, table) > 0) {
    return std::nullopt;
  }
  std::vector<std::size_t> rows;
  for (const Layer& layer : workload.layers) {
    if (!add_look_ups(workload, layer, table, rows)) {
      return std::nullopt;
    }
  }
  rows = distinct_rows(std::move(rows));
  return rows.size() < spec.shape[0] / 4 ? std::optional(std::move(rows)) : std::nullopt;
}

}  // namespace lacuna
