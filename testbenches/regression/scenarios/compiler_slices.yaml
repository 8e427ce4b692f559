# Rows that stay a slice of the reduction at a time.
version: 1
workload:
  tensors:
    x: {shape: [10, 500], dtype: bf16}
    w: {shape: [24, 500], dtype: bf16}
  ops:
    - {op: linear, input: x, weight: w, output: y}
set: {mac.outputs: 4, scratchpad.kib: 6}
