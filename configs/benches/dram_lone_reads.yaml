# The lone reads of docs/design/dram.md, in DRAM cycles: a closed bank, its open row, and another row.
version: 1
unit: dma
instructions:
  - copy: {source: {space: dram}, target: 0, run_bytes: 64}
  - copy: {source: {space: dram}, target: 0, run_bytes: 64}
    waits: {load: 1}
  - copy: {source: {space: dram, address: 32 * 8192}, target: 0, run_bytes: 64}
    waits: {load: 2}
expect:
  counters:
    dram.read_latency_cycles.min: 27
    dram.read_latency_cycles.p50: 49
    dram.read_latency_cycles.max: 71
