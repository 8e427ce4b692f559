# Rows of a quantised table, for indices of two axes, that are joined along the second.
version: 1
workload:
  tensors:
    t: {shape: [35, 8], quantize: int4}
    i: {shape: [3, 2], dtype: int32, range: [0, 34], role: input}
  ops:
    - {op: embedding, table: t, indices: i, output: rows}
    - {op: concat, inputs: [rows, rows], axis: 1, output: y}
