# The tile of the products that docs/design/mac-array.md counts by hand: 585 bytes, in five reads.
version: 1
unit: decompress
parameters: {memory.ideal: true}
memory:
  w: {dtype: int8, weights: [[1, 2], [3, 4]]}
instructions:
  - decompress: {address: w, bytes: 585}
expect:
  cycles: 14
  tiles: [{mode: mode1, weights: [[1, 2], [3, 4]]}]
  signals:
    state: {1 to 2: scratchpad, 3 to 13: busy, 14: idle}
