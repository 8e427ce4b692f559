# The copy of one piece, fetched from DRAM, that docs/design/architecture.md counts by hand.
version: 1
unit: sequencer
parameters: {memory.ideal: true, sequencer.fetch: true}
memory:
  x: {space: dram, dtype: int32, values: [7]}
instructions:
  - copy: {source: x, target: 0, run_bytes: 4}
expect:
  cycles: 9 + 6
  memory: {at: 0, dtype: int32, values: [7]}
  counters: {dma.fetch_bytes: 3 * 64}
  signals:
    state: {0 to 8: fetch, 9: busy, 10 to 14: engines}
