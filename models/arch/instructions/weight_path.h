#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "models/arch/codes.h"
#include "models/arch/numbers.h"
#include "models/arch/quantities.h"

namespace lacuna {

// Weights that were computed at run time: plain rows, one for each lane in use. They become a dense
// tile for each block of the reduction positions [first_position, end_position).
struct PlainMatrix {
  std::size_t row_pitch = 0;
  std::size_t outputs = 0;         // At most mac.outputs.
  std::size_t first_position = 0;  // A multiple of mac.inputs.
  std::size_t end_position = 0;
};

// Reads stored tiles from the scratchpad and hands them, in order, to the array.
struct Decompress {
  Address address = 0;  // Of the first tile; any alignment.
  std::size_t bytes = 0;
  DType dtype = DType::kInt8;
  // With this, `address` is that of the first row's first_position, and `bytes` is unused.
  std::optional<PlainMatrix> plain;
  // With this, the scratchpad holds codes, which are widened to `dtype`. Only tiles have scales.
  std::optional<Codes> codes = std::nullopt;

  Codes stored() const { return codes.value_or(Codes{dtype}); }
};

// What happens to a result after its conversion: a residual is added, the sum is clamped to
// [low, high], and it is converted again. Where the result and the residual are integers, so are
// the bounds and the sum, which saturates at int32. Otherwise all are rounded to fp32, and a NaN
// passes the clamp.
struct Finish {
  // A value for each row and lane, in the scratchpad. It may lie where its own result goes.
  struct Residual {
    Address address = 0;
    std::size_t row_pitch = 0;
    DType dtype = DType::kInt32;
  };

  std::optional<Residual> residual;
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
  DType dtype = DType::kInt32;
};

// What happens to finished sums: (sum + bias) * scale, ReLU, conversion. Integer sums wrap in
// int32, take their bias without wrapping and are scaled in fp64; float sums stay in fp32.
// Conversion rounds to nearest even and saturates, and a NaN becomes the integer 0.
struct OutputStage {
  Address address = 0;
  std::size_t row_pitch = 0;  // Bytes from one row's results to the next row's.
  std::size_t outputs = 0;    // Lanes that are written.
  DType dtype = DType::kInt32;
  std::optional<Address> bias;  // `outputs` values: fp32, or for int8 operands int32 or fp32.
  double scale = 1;
  bool relu = false;
  bool float_bias = false;  // For int8 operands.
  std::optional<Finish> finish = std::nullopt;
  std::optional<Address> scales = std::nullopt;  // An fp32 for each output, in place of `scale`.
  std::uint8_t zero_point = 0;                   // The code that an int8 or uint8 result of 0 gets.

  DType written_dtype() const { return finish ? finish->dtype : dtype; }
  const Finish::Residual* residual() const {
    return finish && finish->residual ? &*finish->residual : nullptr;
  }
  bool finishes_integers() const {
    return is_integer(dtype) && (residual() == nullptr || is_integer(residual()->dtype));
  }
};

// The codes that stand for 0 among int8 or uint8 weights: a byte for each lane, in the scratchpad.
struct WeightZeros {
  Address address = 0;
  std::size_t lanes = 0;  // That have one.
  bool shared = false;    // One byte serves them all.
  bool relative = false;  // The tiles hold each code XOR its zero point, so that 0 stands for 0.

  std::size_t bytes() const { return shared ? 1 : lanes; }
};

// Streams `rows` rows of activations past each of the next `tiles` tiles, adding into the same
// partial sums. Without `output` the sums stay in the array for the next instruction.
struct Multiply {
  DType row_dtype() const { return activation_dtype.value_or(dtype); }
  std::size_t position_bytes() const { return size_of(row_dtype()) * (paired ? 2 : 1); }

  DType dtype = DType::kInt8;  // Of the weights.
  std::size_t tiles = 0;       // May be 0.
  std::size_t rows = 0;        // At most mac.accumulator_rows.
  Address activations = 0;
  std::size_t row_pitch = 0;
  // A row at `activations` holds the reduction positions [first_position, end_position). Those that
  // a tile covers from end_position on are not read, and count as zero.
  std::size_t first_position = 0;
  std::size_t end_position = 0;
  std::size_t dense_macs = 0;  // Rows x real outputs x real positions, skipped blocks included.
  std::optional<OutputStage> output;

  std::optional<DType> activation_dtype = std::nullopt;  // If it is not that of the weights.
  // A slot holds two neighbouring weights, and a position their two activations.
  bool paired = false;
  // A chain adds each tile's products up from zero, and then to the partial sums.
  bool apart = false;
  std::optional<Address> activation_zero = std::nullopt;  // Of the code that stands for 0.
  std::optional<WeightZeros> weight_zeros = std::nullopt;
};

}  // namespace lacuna
