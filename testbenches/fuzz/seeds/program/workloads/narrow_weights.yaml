tensors:
  x: {shape: [1, 16], dtype: bf16, role: input}
  w: {shape: [3, 16], prune: 0.5 blocks 1x4, quantize: {dtype: int4, group: 8, zero_point: true}}
  r: {shape: [1, 3], role: input}
ops:
  - {op: linear, input: x, weight: w, output: h}
  - {op: add, a: h, b: r, output: y}
