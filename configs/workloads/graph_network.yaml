# A two-layer graph convolutional network that sorts its nodes into 16 classes. For a graph of
# your own, make `adjacency` {file: graph.mtx} and set `nodes`.
version: 1
name: Graph network
parameters:
  nodes: 4096
  edges: 10 * $nodes
  features: 512
  zeros: 0.75
tensors:
  adjacency: {shape: [$nodes, $nodes], nonzeros: $edges, range: [0.05, 0.15]}
  features: {shape: [$nodes, $features], dtype: bf16, range: [-4, 4], role: input}
  transform1.w: {shape: [64, $features], dtype: bf16, sparsity: $zeros}
  transform2.w: {shape: [16, 64], dtype: bf16}
ops:
  - {output: transform1, op: linear, input: features, weight: transform1.w}
  - {output: aggregate1, op: sparse_reduce, matrix: adjacency, input: transform1}
  - {output: hidden, op: relu, input: aggregate1}
  - {output: transform2, op: linear, input: hidden, weight: transform2.w}
  - {output: aggregate2, op: sparse_reduce, matrix: adjacency, input: transform2}
  - {output: classes, op: softmax, input: aggregate2}
outputs: [classes]
