# The gather widens no type of 32 bits.
version: 1
unit: dma
instructions:
  - gather: {source_vectors: 1, vector_bytes: 64, rows: 1, narrow: {codes: {dtype: int32}}}
expect: {fault: found narrow vectors of int32}
