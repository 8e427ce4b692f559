# The copy that docs/design/dma.md counts by hand.
version: 1
unit: dma
parameters: {memory.ideal: true}
memory:
  x: {space: dram, dtype: int8, values: {shape: [128], from: 0, step: 1}}
  y: {bytes: x.bytes}
instructions:
  - copy: {source: x, target: y, run_bytes: x.bytes}
expect:
  cycles: 6
  memory: {at: y, dtype: int8, values: {shape: [128], from: 0, step: 1}}
  signals:
    load_busy: {0: 0, 1: 1, 2: 0, 3: 1, 4 to 6: 0}
