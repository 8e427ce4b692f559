# A cache that replaces its oldest line, and two computed tables that have one address in turn.
version: 1
workload:
  tensors:
    a: {shape: [256, 16], role: input}
    i: {shape: [16, 16], dtype: int32, range: [0, 255], zipf: 1.05}
  ops:
    - {op: relu, input: a, output: t}
    - {op: embedding_bag, table: t, indices: i, output: bags}
    - {op: concat, inputs: [bags, bags, bags, bags, bags, bags, bags, bags], output: half}
    - {op: concat, inputs: [half, half], output: whole}
    - {op: exp, input: whole, output: u}
    - {op: embedding_bag, table: u, indices: i, output: y}
set:
  dma.cache_kib: 2
  dma.cache_ways: 4
  dma.cache_policy: fifo
  dma.requests: 4
  scratchpad.kib: 8
