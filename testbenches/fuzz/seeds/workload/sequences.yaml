notes: [A step of a decoder.]
exact_integers: false
tensors:
  q: {shape: [2, 1, 4], role: input}
  k: {shape: [1, 1, 4], role: input}
  keys: {shape: [1, 8, 4], dtype: int8, role: state, update: new_keys}
  gain: {shape: [4], range: [0.5, 2]}
ops:
  - {op: rmsnorm, input: q, weight: gain, epsilon: 1e-6, output: n}
  - {op: rope, input: n, position: 5, theta: 100, dtype: bf16, output: r}
  - {op: append, cache: keys, input: k, position: 5, scale: 16, output: new_keys}
  - {op: attention, query: r, key: new_keys, value: new_keys, length: 6, causal: true, window: 4,
     scale: 0.5, key_scale: 0.0625, value_scale: 0.0625, output: a}
  - {op: gelu, input: a, approximate: tanh, output: g}
  - {op: topk, input: g, k: 2, gives: indices, largest: false, output: t}
  - {op: quotient, a: t, b: 2, output: y}
outputs: [y, keys]
