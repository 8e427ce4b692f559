tensors:
  x: {shape: [2, 24], dtype: int8, role: input}
  w: {shape: [4, 24], dtype: int8, sparsity: 0.8}
  b: {shape: [4], dtype: int32}
ops:
  - {op: linear, input: x, weight: w, bias: b, relu: true, scale: 0.01, dtype: int8, output: y}
