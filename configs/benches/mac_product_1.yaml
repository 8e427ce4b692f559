# The 1 x 1 x 1 product that docs/design/mac-array.md counts by hand.
version: 1
unit: mac
parameters: {memory.ideal: true}
memory:
  w: {dtype: int8, weights: [[3]]}
  x: {dtype: int8, values: [[-5]]}
  y: {bytes: 4}
instructions:
  - decompress: {address: w, bytes: w.bytes}
  - multiply:
      tiles: w.tiles
      rows: 1
      activations: x
      end_position: 1
      output_stage: {address: y, outputs: 1, dtype: int32}
expect:
  cycles: 30
  memory: {at: y, dtype: int32, values: [-15]}
  signals:
    state: {0: idle, 1 to 14: weights, 15 to 16: activations, 17: busy, 18 to 28: output, 29 to 30: idle}
