# Blocks of nothing but zeros, and blocks without any.
version: 1
workload:
  tensors:
    x: {shape: [8, 256], range: [-9, -1], role: input}
  ops:
    - {op: relu, input: x, output: zeros}
    - {op: abs, input: x, output: full}
    - {op: softmax, input: zeros, output: a}
    - {op: softmax, input: full, output: b}
set: {dma.compression: true, dma.compression_kib: 4, compiler.allocate: false}
