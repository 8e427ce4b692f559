# Scales and zero points follow the weights that a neighbour's lane holds.
version: 1
workload:
  tensors:
    x: {shape: [4, 384], dtype: bf16}
    half: {shape: [4, 384], dtype: fp16}
    groups: {shape: [32, 384], sparsity: 0.8, quantize: {dtype: uint8, group: 96}}
    shared: {shape: [32, 384], quantize: {dtype: fp8_e5m2, group: tensor}}
    plain: {shape: [32, 384], dtype: int8}
  ops:
    - {op: linear, input: x, weight: groups, output: a}
    - {op: linear, input: x, weight: shared, output: b}
    - {op: linear, input: half, weight: plain, output: c}
config: borrowing
set: {mac.fp16_rate: 1}
