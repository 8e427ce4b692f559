# Tensors from shards, from a sparse matrix by columns, and from a column-major array of int16.
version: 1
workload: ../inputs/files/workload.yaml
