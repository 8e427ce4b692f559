# A residual and both bounds in the output stage, and rows of zeros that meet an infinite weight.
version: 1
workload:
  tensors:
    x: {shape: [8, 64], dtype: bf16, range: [-4, 4]}
    w: {shape: [32, 64], dtype: bf16}
    skip: {shape: [8, 32], role: input}
    few: {shape: [8, 16], dtype: bf16, nonzeros: 3, role: input}
    infinite: {values: [[1, 1, 1, 1, 1, .inf, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]], dtype: bf16}
  ops:
    - {op: linear, input: x, weight: w, output: sums}
    - {op: add, a: sums, b: skip, output: both}
    - {op: relu, input: both, output: positive}
    - {op: min, a: positive, b: 1, output: y}
    - {op: linear, input: few, weight: infinite, output: z}
set: {mac.skip_rows: 1, mac.inputs: 4, mac.max_merge: 1}
