# Pairs need a rate of 2.
version: 1
unit: mac
instructions:
  - multiply: {rows: 1, dtype: int8, paired: true}
expect: {fault: expected a type with a rate of 2}
