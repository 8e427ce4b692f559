# Zero points of activations, weights and results, and a scale for each output, in lanes that borrow.
version: 1
workload:
  tensors:
    x: {shape: [8, 384], dtype: uint8}
    w: {shape: [32, 384], dtype: uint8, sparsity: 0.8}
    zeros: {shape: [32], dtype: uint8, range: [100, 150]}
    scales: {shape: [32], range: [0.0001, 0.001]}
  ops:
    - op: linear
      input: x
      weight: w
      input_zero_point: 120
      weight_zero_point: zeros
      scales: scales
      output_zero_point: 100
      dtype: uint8
      output: y
config: borrowing
