tensors:
  x: {shape: [1, 2, 3, 3], dtype: uint8, role: input, sparsity: 0.5}
  w: {shape: [2, 2, 2, 2], dtype: uint8, prune: 0.5}
  z: {values: [3, 200]}
  s: {shape: [2], range: [0.001, 0.002]}
ops:
  - {op: conv2d, input: x, weight: w, padding: 1, scales: s, input_zero_point: 9,
     weight_zero_point: z, output_zero_point: 7, dtype: uint8, output: c}
  - {op: maxpool, input: c, kernel: 2, output: y}
