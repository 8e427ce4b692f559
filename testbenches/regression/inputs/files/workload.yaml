version: 1
tensors:
  x: {file: by_columns.npy}
  matrix: {file: repeated_entry.npz}
  w: {file: model.safetensors.index.json, key: a}
  b: {file: model.safetensors.index.json, key: b}
ops:
  - {op: sparse_reduce, matrix: matrix, input: x, output: h}
  - {op: linear, input: h, weight: w, bias: b, output: y}
