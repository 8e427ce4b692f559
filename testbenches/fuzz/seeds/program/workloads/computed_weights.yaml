tensors:
  a: {shape: [2, 4], dtype: fp8_e4m3, role: input}
  b: {shape: [4, 3], dtype: fp8_e4m3, role: input}
ops:
  - {op: matmul, a: a, b: b, dtype: fp16, output: m}
  - {op: transpose, input: m, output: y}
