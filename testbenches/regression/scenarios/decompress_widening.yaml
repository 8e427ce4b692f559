# Dense and merged codes of each kind, with scales for groups, channels and blocks.
version: 1
workload:
  tensors:
    x: {shape: [3, 300], dtype: bf16}
    whole: {shape: [3, 300], dtype: int8}
    groups: {shape: [40, 300], sparsity: 0.9, quantize: {dtype: uint4, group: 48}}
    channels: {shape: [40, 300], quantize: fp8_e4m3}
    blocks: {shape: [40, 300], sparsity: "2:4", dtype: mxfp4}
    nibbles: {shape: [40, 300], sparsity: 0.7, dtype: int4}
  ops:
    - {op: linear, input: x, weight: groups, output: a}
    - {op: linear, input: x, weight: channels, output: b}
    - {op: linear, input: x, weight: blocks, output: c}
    - {op: linear, input: whole, weight: nibbles, output: d}
