# The case that docs/design/function-fit.md counts by hand: the default table, and then e^5.25.
version: 1
unit: fit
parameters: {memory.ideal: true}
memory:
  table: {fit_table: true}
  x: {dtype: fp32, values: [5.25]}
  y: {bytes: 4}
instructions:
  - fit: {source: table, count: table.bytes, dtype: int8, load_table: {offset: 0}}
  - fit: {source: x, count: 1, evaluate: {target: y}}
expect:
  cycles: 144
  memory: {at: y, dtype: fp32, values: [190.566268], tolerance: 1.2e-7}
  counters: {table_bytes: 918, split: 1}
  signals:
    state:
      0: idle
      1 to 2: scratchpad_read
      3 to 124: busy
      125 to 140: pipeline
      141 to 142: scratchpad_write
      143 to 144: idle
