# A decoder layer generating one token for each sequence, against a cache of all the earlier ones:
# heads of 64 and a gated feed-forward block, in bf16. Each weight is used once.
version: 1
name: Decoder step
parameters:
  batch: 1
  context: 512  # Tokens, with the new one.
  zeros: 0.75
  layers: 1
  width: 1024
  hidden: 11 * $width / 4
tensors:
  token: {shape: [$batch, $width], range: [-2, 2], role: input}
ops:
  - repeat: $layers
    carry: {token: next}
    tensors:
      cached_keys: {shape: [$batch * $width / 64, 64, $context - 1], dtype: bf16, range: [-1, 1], role: state}
      cached_values: {shape: [$batch * $width / 64, $context - 1, 64], dtype: bf16, range: [-1, 1], role: state}
      query.w: &square {shape: [$width, $width], dtype: bf16, sparsity: $zeros}
      key.w: *square
      value.w: *square
      project.w: *square
      gate.w: &wide {shape: [$hidden, $width], dtype: bf16, sparsity: $zeros}
      up.w: *wide
      down.w: {shape: [$width, $hidden], dtype: bf16, sparsity: $zeros}
      norm1.w: &gain {shape: [$width], range: [0.8, 1.2]}
      norm2.w: *gain
    ops:
      - {output: norm1, op: layernorm, input: token, weight: norm1.w}
      - {output: query, op: linear, input: norm1, weight: query.w, dtype: bf16}
      - {output: key, op: linear, input: norm1, weight: key.w, dtype: bf16}
      - {output: value, op: linear, input: norm1, weight: value.w, dtype: bf16}
      - {output: query.heads, op: reshape, input: query, shape: [$batch * $width / 64, 1, 64]}
      - {output: key.heads, op: reshape, input: key, shape: [$batch * $width / 64, 64, 1]}
      - {output: value.heads, op: reshape, input: value, shape: [$batch * $width / 64, 1, 64]}
      - {output: keys, op: concat, inputs: [cached_keys, key.heads], axis: 2}
      - {output: values, op: concat, inputs: [cached_values, value.heads], axis: 1}

      - {output: scores, op: matmul, a: query.heads, b: keys, scale: 0.125}
      - {output: attention, op: softmax, input: scores}
      - {output: context.heads, op: matmul, a: attention, b: values, dtype: bf16}
      - {output: context, op: reshape, input: context.heads, shape: [$batch, $width]}
      - {output: project, op: linear, input: context, weight: project.w}
      - {output: residual, op: add, a: project, b: token}

      - {output: norm2, op: layernorm, input: residual, weight: norm2.w}
      - {output: gate, op: linear, input: norm2, weight: gate.w}
      - {output: up, op: linear, input: norm2, weight: up.w}
      - {output: silu, op: silu, input: gate}
      - {output: gated, op: mul, a: silu, b: up, dtype: bf16}
      - {output: down, op: linear, input: gated, weight: down.w}
      - {output: next, op: add, a: down, b: residual}
outputs: [next, key, value]
