# Experts that get no rows, a few, and more than one chunk of them. Scores tie.
version: 1
workload:
  tensors:
    x: {shape: [40, 48], dtype: bf16, role: input}
    scores: {shape: [40, 4], dtype: int8, range: [0, 3], role: input}
    bias: {values: [2, 0, 0, -9]}
    a: {shape: [72, 48], dtype: bf16}
    b: {shape: [72, 48], dtype: bf16, sparsity: 0.8}
    c: {shape: [72, 48], dtype: bf16}
    d: {shape: [72, 48], dtype: bf16}
  ops:
    - {op: add, a: scores, b: bias, output: biased}
    - {op: topk, input: biased, k: 2, gives: indices, output: chosen}
    - {op: expert_linear, input: x, weights: [a, b, c, d], experts: chosen, output: y}
    - {op: topk, input: x, k: 3, largest: false, output: smallest}
set: {mac.accumulator_rows: 16, mac.outputs: 16, scratchpad.kib: 16}
