# Outputs without weights are never computed, and their bias joins that of the next product.
version: 1
workload:
  tensors:
    x: {shape: [8, 64], dtype: bf16, role: input}
    w: {shape: [96, 64], dtype: bf16, prune: 0.6 channels}
    b: {shape: [96], range: [-1, 1]}
    v: {shape: [32, 96], dtype: bf16}
  ops:
    - {op: linear, input: x, weight: w, bias: b, relu: true, output: h}
    - {op: linear, input: h, weight: v, output: y}
