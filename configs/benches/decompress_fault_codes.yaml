# Only integers of 4 bits widen to int8.
version: 1
unit: decompress
instructions:
  - decompress: {bytes: 64, dtype: int8, codes: {dtype: fp8_e4m3}}
expect: {fault: found narrow fp8_e4m3 weights}
