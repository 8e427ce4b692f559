# The gather of one vector that docs/design/sparse-reduce.md counts by hand.
version: 1
unit: dma
parameters: {memory.ideal: true}
memory:
  table: {space: dram, dtype: fp32, values: {shape: [8, 16], from: 0, step: 1}}
  offsets: {dtype: int32, values: [0, 1]}
  indices: {dtype: int32, values: [4]}
  lists: {space: pools, bytes: 3 * 64}
instructions:
  - gather:
      source: table
      source_vectors: 8
      source_pitch: 64
      vector_bytes: 64
      offsets: offsets
      indices: indices
      rows: 1
      lookups: 1
      stream: lists
expect:
  cycles: 8
  memory: {at: lists + 64, dtype: fp32, values: {shape: [16], from: 64, step: 1}}
