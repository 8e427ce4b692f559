#pragma once

#include <algorithm>
#include <cstddef>

#include "software/compiler/kernels/product/tiling.h"

namespace lacuna::compiler {

// Estimates what a tiling takes of the scratchpad, of DRAM and of the array, and how well it lets
// the nodes before and after the product overlap with it.
class TilingCost {
 public:
  TilingCost(const ProductOperands& operands, const Weights& weights, const Planner& planner);

  // In this order, each for all the tilings that share it.
  void cut_reduction(std::size_t step_positions);
  void cut_result(Tiling& tiling);
  void estimate(Tiling& tiling) const;

  std::size_t steps() const { return steps_; }
  std::size_t chunks() const { return chunks_; }
  std::size_t blocks() const { return blocks_; }
  bool is_roomy(const Tiling& tiling) const {
    return static_cast<double>(tiling.working_bytes) <= std::max(space_ / 2, capacity_ / 8);
  }

 private:
  // Of one matrix.
  struct Passes {
    double rows = 1;
    double weights = 1;
    double stages = 1;  // In which whole rows of the result are finished.
  };

  double short_run_cost(std::size_t run_bytes) const;
  bool is_resident(const Array& array) const;
  std::size_t held_steps(const Tiling& tiling) const { return ceil_div(steps_, tiling.slices); }
  double working_bytes(const Tiling& tiling) const;
  Passes passes_of(const Tiling& tiling) const;
  double traffic(const Passes& passes, bool streams) const;
  double exposed_cycles(const Passes& passes, double array_cycles) const;

  const ProductOperands& operands_;
  const Weights& weights_;
  const Planner& planner_;
  const CompileTarget& target_;
  const double capacity_;
  const double rows_;  // Of one matrix.
  const bool rows_resident_;
  const bool result_resident_;
  const bool weights_resident_;
  bool followed_ = false;
  double cycles_before_ = 0;  // On the vector unit, for each matrix.
  double cycles_after_ = 0;
  double space_ = 0;

  // Of the present cut of the reduction.
  std::size_t steps_ = 1;
  std::size_t piece_positions_ = 0;
  double tiles_ = 0;
  double weight_bytes_ = 0;
  double piece_bytes_ = 0;

  // Of the present cut of the result. Pages are in bytes.
  std::size_t chunks_ = 1;
  std::size_t blocks_ = 1;
  std::size_t chunk_rows_ = 1;
  std::size_t block_groups_ = 1;
  std::size_t block_outputs_ = 1;
  double rows_page_ = 0;
  double lines_page_ = 0;
  double weights_page_ = 0;
  double result_page_ = 0;
  double other_pages_ = 0;  // The residual, tables, and the part before its outputs are put back.
  double pass_bytes_ = 0;   // Of the rows, from DRAM.
};

}  // namespace lacuna::compiler
