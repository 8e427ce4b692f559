tensors:
  x: {shape: [1, 5], role: input}
ops:
  - {op: softmax, input: x, output: y}
