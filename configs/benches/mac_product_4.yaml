# The 4 x 4 x 4 product that docs/design/mac-array.md counts by hand.
version: 1
unit: mac
parameters: {memory.ideal: true}
memory:
  w: {dtype: int8, weights: [[1, 0, 0, 0], [0, 2, 0, 0], [1, 1, 1, 1], [0, 0, 0, -1]]}
  x: {dtype: int8, values: {shape: [4, 4], from: 1, step: 1}}
  y: {bytes: 64}
instructions:
  - decompress: {address: w, bytes: w.bytes}
  - multiply:
      tiles: w.tiles
      rows: 4
      activations: x
      row_pitch: 4
      end_position: 4
      output_stage: {address: y, row_pitch: 16, outputs: 4, dtype: int32}
expect:
  cycles: 33
  memory:
    at: y
    dtype: int32
    values: [[1, 4, 10, -4], [5, 12, 26, -8], [9, 20, 42, -12], [13, 28, 58, -16]]
  counters: {busy: 4, tiles_mode1: 1, effectual_macs: 4 * 7}
  signals:
    state: {1 to 14: weights, 15 to 16: activations, 17 to 20: busy, 21 to 31: output, 32: idle}
