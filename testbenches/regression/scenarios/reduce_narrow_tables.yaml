# Rows of 8 and 16 bits, and of 4 bits with their scales.
version: 1
workload:
  tensors:
    bytes: {shape: [200, 40], dtype: int8}
    halves: {shape: [200, 40], dtype: fp16}
    nibbles: {shape: [200, 40], quantize: {dtype: uint4, group: 16}}
    ids: {shape: [6, 9], dtype: int32, range: [0, 199]}
  ops:
    - {op: embedding_bag, table: bytes, indices: ids, output: a}
    - {op: embedding_bag, table: halves, indices: ids, output: b}
    - {op: embedding_bag, table: nibbles, indices: ids, output: c}
