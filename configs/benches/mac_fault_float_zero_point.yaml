# Floats have no zero point.
version: 1
unit: mac
instructions:
  - multiply: {rows: 1, dtype: bf16, activation_zero: 0}
expect: {fault: expected integers under a zero point}
