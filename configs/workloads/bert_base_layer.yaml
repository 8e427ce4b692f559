# An encoder layer of BERT-base, in bf16, with heads of 64. The whole encoder has 12 layers.
# The rows are the first token of every sequence, then the second of each, and so on.
version: 1
name: BERT-base layer
parameters:
  batch: 1
  tokens: 128
  zeros: "2:4"
  layers: 1
  width: 768
  hidden: 4 * $width
tensors:
  tokens: {shape: [$tokens * $batch, $width], dtype: bf16, range: [-2, 2], role: input}
ops:
  - repeat: $layers
    carry: {tokens: norm2}
    tensors:
      query.w: &square {shape: [$width, $width], dtype: bf16, sparsity: $zeros}
      key.w: *square
      value.w: *square
      project.w: *square
      up.w: {shape: [$hidden, $width], dtype: bf16, sparsity: $zeros}
      down.w: {shape: [$width, $hidden], dtype: bf16, sparsity: $zeros}
      query.b: &bias {shape: [$width], range: [-0.1, 0.1]}
      key.b: *bias
      value.b: *bias
      project.b: *bias
      up.b: {shape: [$hidden], range: [-0.1, 0.1]}
      down.b: *bias
      norm1.w: &gain {shape: [$width], range: [0.8, 1.2]}
      norm1.b: *bias
      norm2.w: *gain
      norm2.b: *bias
    ops:
      - {output: query, op: linear, input: tokens, weight: query.w, bias: query.b, dtype: bf16}
      - {output: key, op: linear, input: tokens, weight: key.w, bias: key.b, dtype: bf16}
      - {output: value, op: linear, input: tokens, weight: value.w, bias: value.b, dtype: bf16}
      - {output: query.split, op: reshape, input: query, shape: [$tokens, $batch * $width / 64, 64]}
      - {output: key.split, op: reshape, input: key, shape: [$tokens, $batch * $width / 64, 64]}
      - {output: value.split, op: reshape, input: value, shape: [$tokens, $batch * $width / 64, 64]}
      - {output: query.heads, op: transpose, input: query.split, axes: [1, 0, 2]}
      - {output: key.heads, op: transpose, input: key.split, axes: [1, 2, 0]}
      - {output: value.heads, op: transpose, input: value.split, axes: [1, 0, 2]}

      - {output: scores, op: matmul, a: query.heads, b: key.heads, scale: 0.125}
      - {output: attention, op: softmax, input: scores}
      - {output: context.heads, op: matmul, a: attention, b: value.heads, dtype: bf16}
      - {output: context.split, op: transpose, input: context.heads, axes: [1, 0, 2]}
      - {output: context, op: reshape, input: context.split, shape: [$tokens * $batch, $width]}
      - {output: project, op: linear, input: context, weight: project.w, bias: project.b}
      - {output: residual1, op: add, a: project, b: tokens}
      - {output: norm1, op: layernorm, input: residual1, weight: norm1.w, bias: norm1.b, epsilon: 1e-12}

      - {output: up, op: linear, input: norm1, weight: up.w, bias: up.b}
      - {output: gelu, op: gelu, input: up}
      - {output: down, op: linear, input: gelu, weight: down.w, bias: down.b}
      - {output: residual2, op: add, a: down, b: norm1}
      - {output: norm2, op: layernorm, input: residual2, weight: norm2.w, bias: norm2.b, epsilon: 1e-12}
outputs: [norm2]
