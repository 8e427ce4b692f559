# No array multiplies fp32.
version: 1
unit: mac
instructions:
  - multiply: {rows: 1, dtype: fp32}
expect: {fault: found fp32 operands}
