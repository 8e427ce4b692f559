# The addition of one beat that docs/design/vector.md counts by hand.
version: 1
unit: vector
parameters: {memory.ideal: true}
memory:
  a: {dtype: fp32, values: {shape: [16], from: 0, step: 1}}
  b: {dtype: fp32, values: {shape: [16], from: 0.5}}
  y: {bytes: 64}
instructions:
  - vector:
      program: {steps: [{opcode: add, target: 2, sources: [0, 1]}]}
      length: 16
      operands: [{address: a}, {address: b}]
      result: {address: y}
expect:
  cycles: 10
  memory: {at: y, dtype: fp32, values: {shape: [16], from: 0.5, step: 1}}
  signals:
    state:
      0: idle
      1 to 2: scratchpad_read
      3: busy
      4 to 6: pipeline
      7 to 8: scratchpad_write
      9 to 10: idle
