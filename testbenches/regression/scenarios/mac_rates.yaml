# Two products for each multiplier, in int8, int4 and fp8, and floats that meet in a tree.
version: 1
workload:
  tensors:
    x: {shape: [8, 256], dtype: int8}
    bytes: {shape: [32, 256], dtype: int8}
    nibbles: {shape: [32, 256], dtype: int4}
    u: {shape: [2, 256], dtype: fp8_e4m3}
    v: {shape: [32, 256], dtype: fp8_e5m2}
  ops:
    - {op: linear, input: x, weight: bytes, output: a}
    - {op: linear, input: x, weight: nibbles, output: b}
    - {op: linear, input: u, weight: v, output: c}
set: {mac.int8_rate: 2, mac.int4_rate: 2, mac.fp8_rate: 2, mac.float_adders: tree}
