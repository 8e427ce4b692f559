# A click model in the manner of DLRM: three embedding tables and a small network
# on the numeric features, the dot products of all four vectors, and a pruned network on top.
version: 1
name: Recommendation model
parameters:
  batch: 256
  zeros: 0.8
  items: 200000
  history: 40  # Items looked up for each sample.
tensors:
  numeric: {shape: [$batch, 13], range: [0, 1], role: input}
  items.table: {shape: [$items, 64]}
  items.ids: {shape: [$batch, $history], dtype: int32, range: [0, $items - 1], role: input}
  authors.table: {shape: [50000, 64]}
  authors.ids: {shape: [$batch, 10], dtype: int32, range: [0, 49999], role: input}
  region.table: {shape: [500, 64]}
  region.ids: {shape: [$batch, 1], dtype: int32, range: [0, 499], role: input}
  bottom1.w: {shape: [256, 13], dtype: bf16}
  bottom2.w: {shape: [64, 256], dtype: bf16, sparsity: $zeros}
  top1.w: {shape: [512, 80], dtype: bf16, sparsity: $zeros}
  top2.w: {shape: [256, 512], dtype: bf16, sparsity: $zeros}
  logit.w: {shape: [1, 256], dtype: bf16}
ops:
  - {output: items, op: embedding_bag, table: items.table, indices: items.ids, mode: sum}
  - {output: authors, op: embedding_bag, table: authors.table, indices: authors.ids, mode: mean}
  - {output: region, op: embedding_bag, table: region.table, indices: region.ids, mode: sum}
  - {output: bottom1, op: linear, input: numeric, weight: bottom1.w, relu: true, dtype: bf16}
  - {output: bottom2, op: linear, input: bottom1, weight: bottom2.w, relu: true}

  - {output: joined, op: concat, inputs: [bottom2, items, authors, region], axis: 1}
  - {output: vectors, op: reshape, input: joined, shape: [$batch, 4, 64]}
  - {output: columns, op: transpose, input: vectors, axes: [0, 2, 1]}
  - {output: dots, op: matmul, a: vectors, b: columns}
  - {output: pairs, op: reshape, input: dots, shape: [$batch, 16]}
  - {output: features, op: concat, inputs: [bottom2, pairs], axis: 1}

  - {output: top1, op: linear, input: features, weight: top1.w, relu: true, dtype: bf16}
  - {output: top2, op: linear, input: top1, weight: top2.w, relu: true, dtype: bf16}
  - {output: logit, op: linear, input: top2, weight: logit.w}
  - {output: click, op: sigmoid, input: logit}
outputs: [click]
