tensors:
  x: {shape: [2, 4], dtype: bf16, role: input}
  routes: {values: [[0], [0]], role: input}
  w0: &expert {shape: [2, 4], dtype: bf16}
  w1: *expert
ops:
  - {op: expert_linear, input: x, weights: [w0, w1], experts: routes, output: y}
