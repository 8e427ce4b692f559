# Normalised heads, in a batch, from one of the blocks.
version: 1
workload: ../inputs/qwen3.json
options: {context: 20, batch: 2, layers: 1, sparsity: "2:4"}
