# A table of codes with one scale and one zero point for all its rows.
version: 1
workload:
  tensors:
    t: {shape: [64, 16], quantize: {dtype: uint8, group: tensor}}
    i: {shape: [4, 8], dtype: int32, range: [0, 63]}
  ops:
    - {op: embedding_bag, table: t, indices: i, output: y}
