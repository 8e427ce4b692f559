#include "software/compiler/kernels/product/instructions.h"

#include <algorithm>
#include <vector>

#include "models/arch/array_formats.h"

namespace lacuna::compiler {

void emit_plain_weights(Builder& builder, const PlacedBox& tile, Interval rows, Interval positions,
                        std::optional<DType> multiplied, bool paired) {
  const std::size_t pitch = std::max(tile.row_pitch(), tile.row_bytes());
  const DType dtype = multiplied.value_or(tile.dtype);
  const Decompress decompress{
      tile.address + rows.first * pitch, rows.size() * tile.row_bytes(),
      paired ? pair_type(dtype) : dtype,
      PlainMatrix{pitch, rows.size(), positions.first, positions.end},
      dtype == tile.dtype ? std::nullopt : std::optional(Codes{tile.dtype})};
  builder.emit(Engine::kDecompress, decompress,
               {in_scratchpad(decompress.address, (rows.size() - 1) * pitch + tile.row_bytes())},
               {});
}

void emit_multiply(Builder& builder, const Multiply& multiply) {
  const auto matrix = [&](Address address, std::size_t pitch, std::size_t columns, DType dtype) {
    return in_scratchpad(address, (multiply.rows - 1) * pitch + columns * size_of(dtype));
  };
  std::vector<Region> reads;
  std::vector<Region> writes;
  if (multiply.tiles > 0) {
    const std::size_t positions = multiply.end_position - multiply.first_position;
    reads.push_back(matrix(multiply.activations, multiply.row_pitch,
                           positions * multiply.position_bytes(), DType::kInt8));
    if (multiply.activation_zero) {
      reads.push_back(in_scratchpad(*multiply.activation_zero, 1));
    }
    if (const auto& zeros = multiply.weight_zeros) {
      reads.push_back(in_scratchpad(zeros->address, zeros->bytes()));
    }
  }
  if (const auto& stage = multiply.output) {
    writes.push_back(
        matrix(stage->address, stage->row_pitch, stage->outputs, stage->written_dtype()));
    for (const auto& vector : {stage->bias, stage->scales}) {
      if (vector) {
        reads.push_back(matrix(*vector, 0, stage->outputs, DType::kFp32));
      }
    }
    if (const Finish::Residual* residual = stage->residual()) {
      reads.push_back(
          matrix(residual->address, residual->row_pitch, stage->outputs, residual->dtype));
    }
  }
  builder.emit(Engine::kMac, multiply, reads, writes);
}

std::size_t tile_cycles(const Machine& machine, DType dtype, std::size_t rows, bool apart) {
  constexpr std::size_t kLoadCycles = 4;
  return std::max(rows,
                  !is_integer(dtype) && !apart && machine.mac.float_adders == FloatAdders::kChain
                      ? machine.mac.chain_cycles()
                      : kLoadCycles);
}

std::size_t spread_pitch(std::size_t bytes, const Machine& machine) {
  const std::size_t word_bytes = machine.scratchpad.word_bytes;
  return bytes % (4 * word_bytes) == 0 ? bytes + word_bytes : bytes;
}

}  // namespace lacuna::compiler
