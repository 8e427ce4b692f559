#include <algorithm>
#include <map>
#include <utility>

#include "models/arch/stored_row.h"
#include "software/compiler/kernels/reduce_plan.h"
#include "software/compiler/passes/passes.h"
#include "software/graph/quantised.h"
#include "software/graph/source.h"

// The gather reads a narrow table at its own width. One of 4 bits, or with scales, becomes a matrix
// of bytes, which has a stored row for each of its rows.
namespace lacuna::compiler {
namespace {

using work::RowSums;

// A pass takes whole bytes and whole groups, and what it takes of a row fits the gather's buffer.
// A group that is wider is split, and each part repeats its scale.
RowSums::Narrow cut_into_passes(const Codes& codes, std::size_t columns, const Machine& machine) {
  const std::size_t most =
      PoolPlan(machine.reduce).most_slices * machine.reduce.word_bytes / sizeof(float);
  for (std::size_t tried = std::min(columns, most);; tried /= 2) {
    RowSums::Narrow narrow{codes, columns, tried < columns ? tried / 2 * 2 : tried};
    if (tried < columns && codes.scales && !codes.scales->shared) {
      std::size_t& group = narrow.codes.scales->group;
      for (group = narrow.pass_columns; codes.scales->group % group != 0;) {
        --group;
      }
      narrow.pass_columns -= narrow.pass_columns % group;
    }
    if (stored_row_bytes(narrow.codes, narrow.pass_columns) <= machine.dma.gather_kib * 1024) {
      return narrow;
    }
  }
}

// `coded` has the rows of a Quantised, or else just codes.
Tensor stored_rows(const Tensor& coded, const RowSums::Narrow& narrow) {
  const auto& scales = narrow.codes.scales;
  const std::size_t group = scales && scales->group > 0 ? scales->group : narrow.columns;
  Tensor stored{DType::kUint8, {coded.shape[0], stored_row_bytes(narrow.codes, narrow.columns)}};
  stored.bytes.reserve(element_count(stored.shape));
  std::vector<Scale> own;
  for (std::size_t row = 0; row < coded.shape[0]; ++row) {
    const std::uint8_t* codes = &coded.bytes[row * coded.shape[1]];
    own.clear();
    for (std::size_t first = 0; scales && first < narrow.columns; first += group) {
      own.push_back(Quantised::scale_at(codes + narrow.columns, first / narrow.quantised->group()));
    }
    append_row(narrow.codes, codes, narrow.columns, own.data(), stored.bytes);
  }
  return stored;
}

std::shared_ptr<Constant> stored_table(const Value& table, const RowSums::Narrow& narrow) {
  const auto coded = narrow.quantised ? narrow.quantised->rows : table.constant;
  const auto make = [=] {
    const auto all = coded->dense();
    coded->release();
    return stored_rows(*all, narrow);
  };
  const Shape shape{table.shape()[0], stored_row_bytes(narrow.codes, narrow.columns)};
  const auto make_rows = [=](RowList rows) { return stored_rows(coded->rows(rows), narrow); };
  return constant_tensor(table.name, {DType::kUint8, shape, make, make_rows, !coded->streams()})
      .constant;
}

}  // namespace

Graph store_tables(Graph graph, const CompileTarget& target) {
  std::map<std::shared_ptr<Constant>, std::shared_ptr<Constant>> stored;
  for (Node& node : graph.nodes) {
    auto* sums = node.as<RowSums>();
    if (sums == nullptr) {
      continue;
    }
    Value& table = graph.values[node.inputs[RowSums::kSource]];
    const auto quantised =
        table.quantised && !table.quantised->by_columns ? table.quantised : nullptr;
    if (!quantised && table.dtype == DType::kFp32) {
      continue;
    }
    sums->narrow = cut_into_passes(quantised ? quantised->codes : Codes{table.dtype},
                                   table.shape()[1], target.machine);
    sums->narrow->quantised = quantised;
    if (quantised || bits_of(table.dtype) < 8) {
      auto& bytes = stored[table.constant];
      table.constant = bytes = bytes ? bytes : stored_table(table, *sums->narrow);
      table.quantised = nullptr;
      table.dtype = DType::kUint8;
      table.view.shape[1] = stored_row_bytes(sums->narrow->codes, sums->narrow->columns);
    }
  }
  return graph;
}

}  // namespace lacuna::compiler
