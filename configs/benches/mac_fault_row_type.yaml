# Integer weights take only rows of integers.
version: 1
unit: mac
instructions:
  - multiply: {rows: 1, dtype: int8, activation_dtype: bf16}
expect: {fault: takes rows of bf16}
