# Weights have at most 16 bits.
version: 1
unit: decompress
instructions:
  - decompress: {bytes: 64, dtype: fp32}
expect: {fault: found fp32 weights}
