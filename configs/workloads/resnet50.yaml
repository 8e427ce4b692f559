# ResNet-50 (v1.5) on images of 224 x 224, in int8, with batch norm folded into bias and scale.
# Every layer but the first has the same share of zero weights.
version: 1
name: ResNet-50
parameters:
  batch: 1
  zeros: 0.8
tensors:
  image: {shape: [$batch, 3, 224, 224], dtype: int8, role: input}
  bias64: {shape: [64], dtype: int32, range: [-2000, 2000]}
  bias128: {shape: [128], dtype: int32, range: [-2000, 2000]}
  bias256: {shape: [256], dtype: int32, range: [-2000, 2000]}
  bias512: {shape: [512], dtype: int32, range: [-2000, 2000]}
  bias1000: {shape: [1000], dtype: int32, range: [-2000, 2000]}
  bias1024: {shape: [1024], dtype: int32, range: [-2000, 2000]}
  bias2048: {shape: [2048], dtype: int32, range: [-2000, 2000]}
  stem.w: {shape: [64, 3, 7, 7], dtype: int8}
  res2a.1.w: {shape: [64, 64, 1, 1], dtype: int8, sparsity: $zeros}
  res2a.2.w: {shape: [64, 64, 3, 3], dtype: int8, sparsity: $zeros}
  res2a.3.w: {shape: [256, 64, 1, 1], dtype: int8, sparsity: $zeros}
  res2a.skip.w: {shape: [256, 64, 1, 1], dtype: int8, sparsity: $zeros}
  res2b.1.w: {shape: [64, 256, 1, 1], dtype: int8, sparsity: $zeros}
  res2b.2.w: {shape: [64, 64, 3, 3], dtype: int8, sparsity: $zeros}
  res2b.3.w: {shape: [256, 64, 1, 1], dtype: int8, sparsity: $zeros}
  res2c.1.w: {shape: [64, 256, 1, 1], dtype: int8, sparsity: $zeros}
  res2c.2.w: {shape: [64, 64, 3, 3], dtype: int8, sparsity: $zeros}
  res2c.3.w: {shape: [256, 64, 1, 1], dtype: int8, sparsity: $zeros}
  res3a.1.w: {shape: [128, 256, 1, 1], dtype: int8, sparsity: $zeros}
  res3a.2.w: {shape: [128, 128, 3, 3], dtype: int8, sparsity: $zeros}
  res3a.3.w: {shape: [512, 128, 1, 1], dtype: int8, sparsity: $zeros}
  res3a.skip.w: {shape: [512, 256, 1, 1], dtype: int8, sparsity: $zeros}
  res3b.1.w: {shape: [128, 512, 1, 1], dtype: int8, sparsity: $zeros}
  res3b.2.w: {shape: [128, 128, 3, 3], dtype: int8, sparsity: $zeros}
  res3b.3.w: {shape: [512, 128, 1, 1], dtype: int8, sparsity: $zeros}
  res3c.1.w: {shape: [128, 512, 1, 1], dtype: int8, sparsity: $zeros}
  res3c.2.w: {shape: [128, 128, 3, 3], dtype: int8, sparsity: $zeros}
  res3c.3.w: {shape: [512, 128, 1, 1], dtype: int8, sparsity: $zeros}
  res3d.1.w: {shape: [128, 512, 1, 1], dtype: int8, sparsity: $zeros}
  res3d.2.w: {shape: [128, 128, 3, 3], dtype: int8, sparsity: $zeros}
  res3d.3.w: {shape: [512, 128, 1, 1], dtype: int8, sparsity: $zeros}
  res4a.1.w: {shape: [256, 512, 1, 1], dtype: int8, sparsity: $zeros}
  res4a.2.w: {shape: [256, 256, 3, 3], dtype: int8, sparsity: $zeros}
  res4a.3.w: {shape: [1024, 256, 1, 1], dtype: int8, sparsity: $zeros}
  res4a.skip.w: {shape: [1024, 512, 1, 1], dtype: int8, sparsity: $zeros}
  res4b.1.w: {shape: [256, 1024, 1, 1], dtype: int8, sparsity: $zeros}
  res4b.2.w: {shape: [256, 256, 3, 3], dtype: int8, sparsity: $zeros}
  res4b.3.w: {shape: [1024, 256, 1, 1], dtype: int8, sparsity: $zeros}
  res4c.1.w: {shape: [256, 1024, 1, 1], dtype: int8, sparsity: $zeros}
  res4c.2.w: {shape: [256, 256, 3, 3], dtype: int8, sparsity: $zeros}
  res4c.3.w: {shape: [1024, 256, 1, 1], dtype: int8, sparsity: $zeros}
  res4d.1.w: {shape: [256, 1024, 1, 1], dtype: int8, sparsity: $zeros}
  res4d.2.w: {shape: [256, 256, 3, 3], dtype: int8, sparsity: $zeros}
  res4d.3.w: {shape: [1024, 256, 1, 1], dtype: int8, sparsity: $zeros}
  res4e.1.w: {shape: [256, 1024, 1, 1], dtype: int8, sparsity: $zeros}
  res4e.2.w: {shape: [256, 256, 3, 3], dtype: int8, sparsity: $zeros}
  res4e.3.w: {shape: [1024, 256, 1, 1], dtype: int8, sparsity: $zeros}
  res4f.1.w: {shape: [256, 1024, 1, 1], dtype: int8, sparsity: $zeros}
  res4f.2.w: {shape: [256, 256, 3, 3], dtype: int8, sparsity: $zeros}
  res4f.3.w: {shape: [1024, 256, 1, 1], dtype: int8, sparsity: $zeros}
  res5a.1.w: {shape: [512, 1024, 1, 1], dtype: int8, sparsity: $zeros}
  res5a.2.w: {shape: [512, 512, 3, 3], dtype: int8, sparsity: $zeros}
  res5a.3.w: {shape: [2048, 512, 1, 1], dtype: int8, sparsity: $zeros}
  res5a.skip.w: {shape: [2048, 1024, 1, 1], dtype: int8, sparsity: $zeros}
  res5b.1.w: {shape: [512, 2048, 1, 1], dtype: int8, sparsity: $zeros}
  res5b.2.w: {shape: [512, 512, 3, 3], dtype: int8, sparsity: $zeros}
  res5b.3.w: {shape: [2048, 512, 1, 1], dtype: int8, sparsity: $zeros}
  res5c.1.w: {shape: [512, 2048, 1, 1], dtype: int8, sparsity: $zeros}
  res5c.2.w: {shape: [512, 512, 3, 3], dtype: int8, sparsity: $zeros}
  res5c.3.w: {shape: [2048, 512, 1, 1], dtype: int8, sparsity: $zeros}
  fc.w: {shape: [1000, 2048], dtype: int8, sparsity: $zeros}
ops:
  - {output: stem, op: conv2d, input: image, weight: stem.w, bias: bias64, stride: 2, padding: 3, scale: 0.00033, relu: true, dtype: int8}
  - {output: pool, op: maxpool, input: stem, kernel: 3, stride: 2, padding: 1}

  - {output: res2a.1, op: conv2d, input: pool, weight: res2a.1.w, bias: bias64, scale: 0.0053, relu: true, dtype: int8}
  - {output: res2a.2, op: conv2d, input: res2a.1, weight: res2a.2.w, bias: bias64, padding: 1, scale: 0.0018, relu: true, dtype: int8}
  - {output: res2a.3, op: conv2d, input: res2a.2, weight: res2a.3.w, bias: bias256, scale: 0.0017, dtype: int8}
  - {output: res2a.skip, op: conv2d, input: pool, weight: res2a.skip.w, bias: bias256, scale: 0.0038, dtype: int8}
  - {output: res2a.sum, op: add, a: res2a.3, b: res2a.skip, dtype: int8}
  - {output: res2a, op: relu, input: res2a.sum}

  - {output: res2b.1, op: conv2d, input: res2a, weight: res2b.1.w, bias: bias64, scale: 0.0027, relu: true, dtype: int8}
  - {output: res2b.2, op: conv2d, input: res2b.1, weight: res2b.2.w, bias: bias64, padding: 1, scale: 0.0018, relu: true, dtype: int8}
  - {output: res2b.3, op: conv2d, input: res2b.2, weight: res2b.3.w, bias: bias256, scale: 0.0017, dtype: int8}
  - {output: res2b.sum, op: add, a: res2b.3, b: res2a, dtype: int8}
  - {output: res2b, op: relu, input: res2b.sum}

  - {output: res2c.1, op: conv2d, input: res2b, weight: res2c.1.w, bias: bias64, scale: 0.0027, relu: true, dtype: int8}
  - {output: res2c.2, op: conv2d, input: res2c.1, weight: res2c.2.w, bias: bias64, padding: 1, scale: 0.0018, relu: true, dtype: int8}
  - {output: res2c.3, op: conv2d, input: res2c.2, weight: res2c.3.w, bias: bias256, scale: 0.0017, dtype: int8}
  - {output: res2c.sum, op: add, a: res2c.3, b: res2b, dtype: int8}
  - {output: res2c, op: relu, input: res2c.sum}

  - {output: res3a.1, op: conv2d, input: res2c, weight: res3a.1.w, bias: bias128, scale: 0.0027, relu: true, dtype: int8}
  - {output: res3a.2, op: conv2d, input: res3a.1, weight: res3a.2.w, bias: bias128, stride: 2, padding: 1, scale: 0.0013, relu: true, dtype: int8}
  - {output: res3a.3, op: conv2d, input: res3a.2, weight: res3a.3.w, bias: bias512, scale: 0.0012, dtype: int8}
  - {output: res3a.skip, op: conv2d, input: res2c, weight: res3a.skip.w, bias: bias512, stride: 2, scale: 0.0019, dtype: int8}
  - {output: res3a.sum, op: add, a: res3a.3, b: res3a.skip, dtype: int8}
  - {output: res3a, op: relu, input: res3a.sum}

  - {output: res3b.1, op: conv2d, input: res3a, weight: res3b.1.w, bias: bias128, scale: 0.0019, relu: true, dtype: int8}
  - {output: res3b.2, op: conv2d, input: res3b.1, weight: res3b.2.w, bias: bias128, padding: 1, scale: 0.0013, relu: true, dtype: int8}
  - {output: res3b.3, op: conv2d, input: res3b.2, weight: res3b.3.w, bias: bias512, scale: 0.0012, dtype: int8}
  - {output: res3b.sum, op: add, a: res3b.3, b: res3a, dtype: int8}
  - {output: res3b, op: relu, input: res3b.sum}

  - {output: res3c.1, op: conv2d, input: res3b, weight: res3c.1.w, bias: bias128, scale: 0.0019, relu: true, dtype: int8}
  - {output: res3c.2, op: conv2d, input: res3c.1, weight: res3c.2.w, bias: bias128, padding: 1, scale: 0.0013, relu: true, dtype: int8}
  - {output: res3c.3, op: conv2d, input: res3c.2, weight: res3c.3.w, bias: bias512, scale: 0.0012, dtype: int8}
  - {output: res3c.sum, op: add, a: res3c.3, b: res3b, dtype: int8}
  - {output: res3c, op: relu, input: res3c.sum}

  - {output: res3d.1, op: conv2d, input: res3c, weight: res3d.1.w, bias: bias128, scale: 0.0019, relu: true, dtype: int8}
  - {output: res3d.2, op: conv2d, input: res3d.1, weight: res3d.2.w, bias: bias128, padding: 1, scale: 0.0013, relu: true, dtype: int8}
  - {output: res3d.3, op: conv2d, input: res3d.2, weight: res3d.3.w, bias: bias512, scale: 0.0012, dtype: int8}
  - {output: res3d.sum, op: add, a: res3d.3, b: res3c, dtype: int8}
  - {output: res3d, op: relu, input: res3d.sum}

  - {output: res4a.1, op: conv2d, input: res3d, weight: res4a.1.w, bias: bias256, scale: 0.0019, relu: true, dtype: int8}
  - {output: res4a.2, op: conv2d, input: res4a.1, weight: res4a.2.w, bias: bias256, stride: 2, padding: 1, scale: 0.00089, relu: true, dtype: int8}
  - {output: res4a.3, op: conv2d, input: res4a.2, weight: res4a.3.w, bias: bias1024, scale: 0.00085, dtype: int8}
  - {output: res4a.skip, op: conv2d, input: res3d, weight: res4a.skip.w, bias: bias1024, stride: 2, scale: 0.0013, dtype: int8}
  - {output: res4a.sum, op: add, a: res4a.3, b: res4a.skip, dtype: int8}
  - {output: res4a, op: relu, input: res4a.sum}

  - {output: res4b.1, op: conv2d, input: res4a, weight: res4b.1.w, bias: bias256, scale: 0.0013, relu: true, dtype: int8}
  - {output: res4b.2, op: conv2d, input: res4b.1, weight: res4b.2.w, bias: bias256, padding: 1, scale: 0.00089, relu: true, dtype: int8}
  - {output: res4b.3, op: conv2d, input: res4b.2, weight: res4b.3.w, bias: bias1024, scale: 0.00085, dtype: int8}
  - {output: res4b.sum, op: add, a: res4b.3, b: res4a, dtype: int8}
  - {output: res4b, op: relu, input: res4b.sum}

  - {output: res4c.1, op: conv2d, input: res4b, weight: res4c.1.w, bias: bias256, scale: 0.0013, relu: true, dtype: int8}
  - {output: res4c.2, op: conv2d, input: res4c.1, weight: res4c.2.w, bias: bias256, padding: 1, scale: 0.00089, relu: true, dtype: int8}
  - {output: res4c.3, op: conv2d, input: res4c.2, weight: res4c.3.w, bias: bias1024, scale: 0.00085, dtype: int8}
  - {output: res4c.sum, op: add, a: res4c.3, b: res4b, dtype: int8}
  - {output: res4c, op: relu, input: res4c.sum}

  - {output: res4d.1, op: conv2d, input: res4c, weight: res4d.1.w, bias: bias256, scale: 0.0013, relu: true, dtype: int8}
  - {output: res4d.2, op: conv2d, input: res4d.1, weight: res4d.2.w, bias: bias256, padding: 1, scale: 0.00089, relu: true, dtype: int8}
  - {output: res4d.3, op: conv2d, input: res4d.2, weight: res4d.3.w, bias: bias1024, scale: 0.00085, dtype: int8}
  - {output: res4d.sum, op: add, a: res4d.3, b: res4c, dtype: int8}
  - {output: res4d, op: relu, input: res4d.sum}

  - {output: res4e.1, op: conv2d, input: res4d, weight: res4e.1.w, bias: bias256, scale: 0.0013, relu: true, dtype: int8}
  - {output: res4e.2, op: conv2d, input: res4e.1, weight: res4e.2.w, bias: bias256, padding: 1, scale: 0.00089, relu: true, dtype: int8}
  - {output: res4e.3, op: conv2d, input: res4e.2, weight: res4e.3.w, bias: bias1024, scale: 0.00085, dtype: int8}
  - {output: res4e.sum, op: add, a: res4e.3, b: res4d, dtype: int8}
  - {output: res4e, op: relu, input: res4e.sum}

  - {output: res4f.1, op: conv2d, input: res4e, weight: res4f.1.w, bias: bias256, scale: 0.0013, relu: true, dtype: int8}
  - {output: res4f.2, op: conv2d, input: res4f.1, weight: res4f.2.w, bias: bias256, padding: 1, scale: 0.00089, relu: true, dtype: int8}
  - {output: res4f.3, op: conv2d, input: res4f.2, weight: res4f.3.w, bias: bias1024, scale: 0.00085, dtype: int8}
  - {output: res4f.sum, op: add, a: res4f.3, b: res4e, dtype: int8}
  - {output: res4f, op: relu, input: res4f.sum}

  - {output: res5a.1, op: conv2d, input: res4f, weight: res5a.1.w, bias: bias512, scale: 0.0013, relu: true, dtype: int8}
  - {output: res5a.2, op: conv2d, input: res5a.1, weight: res5a.2.w, bias: bias512, stride: 2, padding: 1, scale: 0.00063, relu: true, dtype: int8}
  - {output: res5a.3, op: conv2d, input: res5a.2, weight: res5a.3.w, bias: bias2048, scale: 0.0006, dtype: int8}
  - {output: res5a.skip, op: conv2d, input: res4f, weight: res5a.skip.w, bias: bias2048, stride: 2, scale: 0.00094, dtype: int8}
  - {output: res5a.sum, op: add, a: res5a.3, b: res5a.skip, dtype: int8}
  - {output: res5a, op: relu, input: res5a.sum}

  - {output: res5b.1, op: conv2d, input: res5a, weight: res5b.1.w, bias: bias512, scale: 0.00094, relu: true, dtype: int8}
  - {output: res5b.2, op: conv2d, input: res5b.1, weight: res5b.2.w, bias: bias512, padding: 1, scale: 0.00063, relu: true, dtype: int8}
  - {output: res5b.3, op: conv2d, input: res5b.2, weight: res5b.3.w, bias: bias2048, scale: 0.0006, dtype: int8}
  - {output: res5b.sum, op: add, a: res5b.3, b: res5a, dtype: int8}
  - {output: res5b, op: relu, input: res5b.sum}

  - {output: res5c.1, op: conv2d, input: res5b, weight: res5c.1.w, bias: bias512, scale: 0.00094, relu: true, dtype: int8}
  - {output: res5c.2, op: conv2d, input: res5c.1, weight: res5c.2.w, bias: bias512, padding: 1, scale: 0.00063, relu: true, dtype: int8}
  - {output: res5c.3, op: conv2d, input: res5c.2, weight: res5c.3.w, bias: bias2048, scale: 0.0006, dtype: int8}
  - {output: res5c.sum, op: add, a: res5c.3, b: res5b, dtype: int8}
  - {output: res5c, op: relu, input: res5c.sum}

  - {output: mean, op: avgpool, input: res5c, kernel: 7}
  - {output: features, op: convert, input: mean, dtype: int8}
  - {output: flat, op: reshape, input: features, shape: [$batch, 2048]}
  - {output: logits, op: linear, input: flat, weight: fc.w, bias: bias1000}
outputs: [logits]
