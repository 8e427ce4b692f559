#include "software/compiler/kernels/product/pairs.h"

#include <algorithm>
#include <memory>
#include <numeric>

#include "models/arch/array_formats.h"
#include "models/arch/record.h"

namespace lacuna::compiler {
namespace {

// Of the array or of DRAM, whichever takes longer, if blocks merged as well as they possibly can.
double cycles_with_slots(double nonzeros, double slots, double slot_bytes, double rows,
                         const CompileTarget& target) {
  const MacParameters& mac = target.machine.mac;
  const double fewest = slots / static_cast<double>(mac.max_merge);
  const double issued = std::clamp(nonzeros * (mac.fill == Fill::kHalf ? 2 : 1), fewest, slots);
  const double bytes = std::min(slots * slot_bytes, issued * slot_bytes / 2 + slots / 8);
  return std::max(rows * issued / static_cast<double>(mac.outputs * mac.inputs),
                  (issued < slots ? bytes : slots * slot_bytes) / target.dram_rate);
}

}  // namespace

bool can_pair(const ProductOperands& operands, const Planner& planner) {
  const Weights& weights = operands.weights;
  const bool is_constant = planner.input(work::Product::kWeights).is_weight();
  return rate_of(planner.machine().mac, weights.dtype) == 2 && weights.positions % 2 == 0 &&
         !weights.codes && !planner.has_input(work::Product::kWeightZeros) &&
         (is_constant || bits_of(weights.dtype) == 8);
}

bool pairs_pay(const WeightValues& values, const ProductOperands& operands,
               const Planner& planner) {
  const Weights& weights = operands.weights;
  const std::size_t lanes = planner.machine().mac.outputs;
  std::size_t singles = 0;
  std::size_t pairs = 0;
  for (std::size_t first = 0; first < values.outputs(); first += lanes) {
    std::vector<std::size_t> outputs(std::min(lanes, values.outputs() - first));
    std::iota(outputs.begin(), outputs.end(), first);
    const WeightRows rows = values.rows(outputs);
    singles += nonzeros_in(rows);
    for (const ByteView row : rows.rows) {
      for (std::size_t pair = 0; pair < weights.positions / 2; ++pair) {
        // A tile would take these bits for a negative zero, and leave them out.
        if (weights.dtype == DType::kInt8 && load<std::uint16_t>(row.data(), pair) == 0x8000) {
          return false;
        }
        pairs += load<std::uint16_t>(row.data(), pair) != 0 ? 1 : 0;
      }
    }
  }
  const auto slots = static_cast<double>(values.outputs() * weights.positions);
  const double width = static_cast<double>(bits_of(weights.dtype)) / 8;
  const auto rows = static_cast<double>(element_count(operands.row_space()));
  return cycles_with_slots(static_cast<double>(pairs), slots / 2, 2 * width, rows,
                           planner.target()) <=
         cycles_with_slots(static_cast<double>(singles), slots, width, rows, planner.target());
}

WeightRows in_pairs(const WeightRows& singles) {
  WeightRows pairs = singles;
  pairs.dtype = pair_type(singles.dtype);
  if (singles.dtype != DType::kInt4) {
    return pairs;
  }
  const std::size_t length = singles.rows.front().size() / 2;
  auto packed = std::make_shared<Tensor>(Tensor::zeros(pairs.dtype, {singles.rows.size(), length}));
  for (std::size_t lane = 0; lane < singles.rows.size(); ++lane) {
    const ByteView row = singles.rows[lane];
    for (std::size_t pair = 0; pair < length; ++pair) {
      packed->bytes[lane * length + pair] = (row[2 * pair] & 15) | row[2 * pair + 1] << 4;
    }
    pairs.rows[lane] = ByteView(packed->bytes).subspan(lane * length, length);
  }
  pairs.owner = packed;
  return pairs;
}

}  // namespace lacuna::compiler
