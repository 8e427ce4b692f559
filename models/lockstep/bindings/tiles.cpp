#include "models/lockstep/bindings/tiles.h"

#include <cstddef>

#include "models/arch/tile.h"

namespace lacuna {
namespace {

void put_tile(const TileGeometry& geometry, const Tile& tile, Wires& wires) {
  wires.put(tile.first_block, 32);
  wires.put(tile.mode, 4);
  wires.put(tile.dtype, 4);

  const std::size_t width = size_of(tile.dtype);
  const std::size_t mask_bits =
      geometry.record_shape(tile.dtype, tile.mode).second_mask_bits(RecordFormat::kBitmask);
  Bytes mask(ceil_div(mask_bits, 8));
  for (std::size_t lane = 0; lane < geometry.outputs; ++lane) {
    for (std::size_t slot = 0; slot < geometry.inputs; ++slot) {
      const std::size_t set = slot / geometry.n * geometry.lanes + lane;
      wires.put(ByteView(tile.sets).subspan((set * geometry.n + slot % geometry.n) * width, width));
      wires.skip(16 - 8 * width);
    }
    for (std::size_t set = 0; set < geometry.sets; ++set) {
      copy_bits(mask.data(), 0, tile.second_masks.bytes().data(),
                (set * geometry.lanes + lane) * mask_bits, mask_bits);
      wires.put(mask, mask_bits);
      wires.skip(geometry.max_merge * geometry.n - mask_bits);
    }
  }
  if (geometry.borrowing) {
    const std::size_t slots = geometry.outputs * geometry.inputs;
    wires.put(tile.guests.empty() ? Bytes(ceil_div(slots, 8)) : tile.guests, slots);
  }
}

}  // namespace

void carry_tiles(Binding& binding, const Machine& machine) {
  const TileGeometry geometry(machine.mac, machine.decompress);
  binding.parameters.insert(binding.parameters.end(), {{"OUTPUTS", geometry.outputs},
                                                       {"INPUTS", geometry.inputs},
                                                       {"SET", geometry.n},
                                                       {"MAX_MERGE", geometry.max_merge},
                                                       {"ANY_MERGE", geometry.any_merge},
                                                       {"BORROWING", geometry.borrowing}});
  binding.carry<Tile>(
      [geometry](const Tile& tile, Wires& wires) { put_tile(geometry, tile, wires); });
}

}  // namespace lacuna
