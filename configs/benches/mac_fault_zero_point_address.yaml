# The activations' zero point would lie past the end of the scratchpad.
version: 1
unit: mac
memory:
  w: {dtype: int8, weights: [[1]]}
instructions:
  - decompress: {address: w, bytes: w.bytes}
  - multiply: {tiles: 1, rows: 1, end_position: 1, activation_zero: 2048 * 1024}
expect: {fault: on mac.activation_zero was answered with}
