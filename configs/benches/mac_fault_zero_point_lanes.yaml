# There are more zero points than lanes.
version: 1
unit: mac
instructions:
  - multiply: {rows: 1, weight_zeros: {lanes: 2000}}
expect: {fault: zero points}
