#pragma once

#include <cmath>
#include <cstdint>

#include "models/arch/array_formats.h"
#include "models/arch/instructions/weight_path.h"
#include "models/arch/numbers.h"
#include "models/kernel/counter.h"

namespace lacuna {

// The array's work that costs energy. A multiplier with a zero weight does not switch.
class MacArithmetic {
 public:
  explicit MacArithmetic(Component& array) : array_(array) {}

  // Of rows that pass a tile.
  void count_products(const Multiply& instruction, std::size_t products, std::size_t skew_steps) {
    multiplies_of(instruction.dtype) += products;
    (is_integer(instruction.dtype) ? int32_adds_ : fp32_adds_) += products;
    zero_point_adds_ += instruction.activation_zero ? products : 0;
    const bool widens =
        instruction.dtype == DType::kBf16 && instruction.row_dtype() != DType::kBf16;
    widened_activations_ += widens ? products : 0;
    skew_steps_ += skew_steps;
  }

  void count_zero_points(std::size_t weights) { zero_point_adds_ += weights; }

  // One row through the output stage. A comparison with a bound costs an addition.
  void count_results(const OutputStage& stage, DType operands) {
    if (stage.bias) {
      Counter& of_integers = stage.float_bias ? fp64_adds_ : int32_adds_;
      (is_integer(operands) ? of_integers : fp32_adds_) += stage.outputs;
    }
    if (stage.scale != 1 || stage.scales) {
      (is_integer(operands) ? fp64_multiplies_ : fp32_multiplies_) += stage.outputs;
    }
    zero_point_adds_ += stage.zero_point != 0 ? stage.outputs : 0;
    if (const auto& finish = stage.finish) {
      const int steps = (finish->residual ? 1 : 0) + (std::isinf(finish->low) ? 0 : 1) +
                        (std::isinf(finish->high) ? 0 : 1);
      (stage.finishes_integers() ? int32_adds_ : fp32_adds_) += steps * stage.outputs;
      finished_results_ += stage.outputs;
    }
  }

  void count_accumulator_accesses(std::uint64_t sums) { accumulator_bytes_ += 4 * sums; }

 private:
  // An adder's energy is taken to grow with its significand, and a multiplier's with the square.
  static constexpr double kWider = 2.2;  // 53 bits over 24.
  static constexpr double kWiderSquared = 4.9;
  static constexpr double kFp16 = 1.9;  // 11 bits over bf16's 8, squared.
  static constexpr double kFp8 = 0.25;
  static constexpr double kInt4 = 0.5;  // Only one of its operands is narrower.
  static constexpr double kByteAdder = 0.25;
  static constexpr double kWideningGates = 50;  // An estimate of the part that one type uses.

  Counter& multiplies_of(DType weights) {
    if (is_integer(weights)) {
      return weights == DType::kInt4 ? int4_multiplies_ : int8_multiplies_;
    }
    return weights == DType::kBf16 ? bf16_multiplies_
           : is_fp8(weights)       ? fp8_multiplies_
                                   : fp16_multiplies_;
  }

  Component& array_;
  Counter int8_multiplies_{array_, "int8_multiplies", "operations",
                           "Of non-zero int8 or uint8 weights, unless gated",
                           priced_at(&EnergyParameters::int8_multiply_pj)};
  Counter bf16_multiplies_{array_, "bf16_multiplies", "operations",
                           "Of non-zero bf16 weights, unless gated",
                           priced_at(&EnergyParameters::bf16_multiply_pj)};
  Counter fp32_multiplies_{array_, "fp32_multiplies", "operations",
                           "Sums of bf16 scaled by other than 1",
                           priced_at(&EnergyParameters::fp32_multiply_pj)};
  Counter int32_adds_{array_, "int32_adds", "operations",
                      "Products, biases, residuals and bounds that met int32 sums",
                      priced_at(&EnergyParameters::int32_add_pj)};
  Counter fp32_adds_{array_, "fp32_adds", "operations",
                     "Products, biases, residuals and bounds that met fp32 sums",
                     priced_at(&EnergyParameters::fp32_add_pj)};
  Counter accumulator_bytes_{array_, "accumulator_bytes", "bytes",
                             "Read from and written to the accumulator memories",
                             priced_at(&EnergyParameters::accumulator_byte_pj)};
  Counter finished_results_{array_, "finished_results", "values",
                            "Results that went through the finishing stage", kUnpriced};
  Counter fp64_multiplies_{array_, "fp64_multiplies", "operations",
                           "Sums of int8 scaled by other than 1",
                           Price{&EnergyParameters::fp32_multiply_pj, kWiderSquared}};
  Counter fp64_adds_{array_, "fp64_adds", "operations", "fp32 biases added to sums of int8",
                     Price{&EnergyParameters::fp32_add_pj, kWider}};
  Counter skew_steps_{array_, "skew_steps", "operations",
                      "Registers that bf16 products pass on their way to the chain, each priced as "
                      "an int32 addition",
                      priced_at(&EnergyParameters::int32_add_pj)};
  Counter int4_multiplies_{array_, "int4_multiplies", "operations",
                           "Of non-zero int4 weights, unless gated",
                           Price{&EnergyParameters::int8_multiply_pj, kInt4}};
  Counter fp8_multiplies_{array_, "fp8_multiplies", "operations",
                          "Of non-zero fp8 weights, unless gated",
                          Price{&EnergyParameters::bf16_multiply_pj, kFp8}};
  Counter fp16_multiplies_{array_, "fp16_multiplies", "operations",
                           "Of non-zero fp16 weights, unless gated",
                           Price{&EnergyParameters::bf16_multiply_pj, kFp16}};
  Counter widened_activations_{array_, "widened_activations", "values",
                               "Activations that a bf16 multiplier converted from another type",
                               Price{&EnergyParameters::gate_pj, kWideningGates}};
  Counter zero_point_adds_{array_, "zero_point_adds", "operations",
                           "Zero points taken off weights and activations, or added to results",
                           Price{&EnergyParameters::int32_add_pj, kByteAdder}};
};

}  // namespace lacuna
