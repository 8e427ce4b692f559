tensors:
  table: {shape: [6, 4], quantize: int8}
  indices: {shape: [2, 3], dtype: int32, range: [0, 5], zipf: 1.05}
  matrix: {shape: [3, 2], sparsity: 0.5}
ops:
  - {op: embedding_bag, table: table, indices: indices, output: e}
  - {op: sparse_reduce, matrix: matrix, input: e, output: y}
