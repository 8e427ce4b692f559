# A repeated block with parameters, whose weights are given as codes.
version: 1
workload:
  parameters: {layers: 2, wide: 95, width: $wide // 4}
  tensors:
    x: {shape: [4, $width], role: input}
  ops:
    - repeat: $layers
      carry: {x: y}
      tensors:
        w: {shape: [$width, $width], dtype: uint4, dequantize: {scale: 0.05, zero_point: 8}}
      ops:
        - {op: linear, input: x, weight: w, output: y}
