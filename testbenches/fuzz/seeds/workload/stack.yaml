parameters: {batch: 2, width: 8, hidden: (3 * $width + 1) // 2 % 64, zeros: "2:4", layers: 3}
tensors:
  x: {shape: [$batch, $width], role: input}
ops:
  - repeat: $layers
    index: i
    carry: {x: y}
    tensors:
      up$$: {shape: [$(hidden + i), $width], sparsity: $zeros}
      down: {shape: ["${width}", $hidden + $i], scale: 1 / $layers}
    ops:
      - {op: linear, input: x, weight: up$$, output: h$i}
      - {op: linear, input: h$i, weight: down, output: y}
