version: 1
tensors:
  x: {shape: [2, 40], dtype: fp8_e4m3, role: input}
  w: {shape: [6, 40], prune: "2:4", quantize: {dtype: int4, group: 16, zero_point: true, scale_dtype: fp16}}
  b: {shape: [6, 3], dtype: uint4, dequantize: {scale: {shape: [3, 2]}, zero_point: [8, 7, 0], group: 4, axis: -1}}
  t: {shape: [5, 33], dtype: mxfp4}
  i: {values: [[0, 4]]}
ops:
  - {op: linear, input: x, weight: w, dtype: fp16, output: h}
  - {op: matmul, a: h, b: b, dtype: uint8, output: y}
  - {op: embedding_bag, table: t, indices: i, output: e}
outputs: [y, e, w]
