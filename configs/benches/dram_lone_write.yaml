# The lone write of docs/design/dram.md, in DRAM cycles.
version: 1
unit: dma
instructions:
  - copy: {source: 0, target: {space: dram}, run_bytes: 64}
expect:
  counters: {dram.write_latency_cycles.max: 43}
