# Rotary positions, a cache of int8, and grouped heads under a window, in several blocks of keys.
version: 1
workload:
  tensors:
    q: {shape: [4, 24, 16], range: [-2, 2], role: input}
    k: {shape: [2, 24, 16], range: [-2, 2], role: input}
    cache: {shape: [2, 100, 16], dtype: int8, range: [-30, 30], role: state, update: keys}
  ops:
    - op: rope
      input: q
      position: 70
      scaling:
        {factor: 8, low_freq_factor: 1, high_freq_factor: 4, original_max_position_embeddings: 64}
      output: turned
    - {op: append, cache: cache, input: k, position: 70, scale: 16, output: keys}
    - op: attention
      query: turned
      key: keys
      value: keys
      length: 94
      window: 50
      key_scale: 0.0625
      value_scale: 0.0625
      output: y
set: {scratchpad.kib: 32}
