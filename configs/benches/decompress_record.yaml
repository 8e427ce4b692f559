# The record that docs/design/decompress.md draws, stored by hand.
version: 1
unit: decompress
parameters: {memory.ideal: true, mac: {outputs: 2, inputs: 4}}
memory:
  # Block 0, mode 2, two_stage; the values; the first mask, and the second masks of A and of B.
  tile: {hex: 00000000 02 02  05 07 03 09  ca 47 17}
instructions:
  - decompress: {address: tile, bytes: tile.bytes}
expect:
  tiles:
    - {mode: mode2, first_block: 0, weights: [[0, 5, 0, 0, 0, 0, 7, 0], [0, 0, 3, 0, 9, 0, 0, 0]]}
  counters: {records_two_stage: 1, header_bytes: 6, value_bytes: 4, mask_bytes: 3}
