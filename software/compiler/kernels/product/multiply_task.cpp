#include "software/compiler/kernels/product/multiply_task.h"

#include "models/arch/array_formats.h"
#include "software/compiler/kernels/product/instructions.h"

namespace lacuna::compiler {

void MultiplyTask::operator()(Builder& builder, Places places) const {
  Multiply placed = multiply;
  auto next = places.begin();
  if (multiply.tiles > 0) {
    const PlacedBox& weights = *next++;
    if (plain) {
      emit_plain_weights(builder, weights, lanes, {multiply.first_position, multiply.end_position},
                         multiply.dtype, multiply.paired);
    } else {
      const DType slots = multiply.paired ? pair_type(multiply.dtype) : multiply.dtype;
      builder.emit(Engine::kDecompress,
                   Decompress{weights.address, weights.bytes(), slots, std::nullopt, codes},
                   {weights.region()}, {});
    }
    placed.activations = next->address;
    placed.row_pitch = (next++)->row_pitch();
    if (placed.activation_zero) {
      *placed.activation_zero += (next++)->address;
    }
    if (placed.weight_zeros) {
      placed.weight_zeros->address += (next++)->address;
    }
  }
  if (auto& stage = placed.output) {
    if (stage->bias) {
      *stage->bias += (next++)->address;
    }
    if (stage->scales) {
      *stage->scales += (next++)->address;
    }
    if (stage->residual() != nullptr) {
      stage->finish->residual = {next->address + lanes.first * size_of(next->dtype),
                                 next->row_pitch(), next->dtype};
      ++next;
    }
    stage->address = next->address + lanes.first * size_of(next->dtype);
    stage->row_pitch = next->row_pitch();
  }
  emit_multiply(builder, placed);
}

}  // namespace lacuna::compiler
