tensors:
  x: {shape: [2, 3], role: input}
  table: {shape: [3, 2], dtype: bf16}
ops:
  - {op: less, a: x, b: 0, output: below}
  - {op: where, condition: below, a: 1, b: x, output: w}
  - {op: argmax, input: w, output: token}
  - {op: embedding, table: table, indices: token, output: y}
