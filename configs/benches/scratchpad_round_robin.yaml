# Two requesters, a word wide, each read one bank three times, as in docs/design/memory.md. Their last reads
# are sent two cycles after their first, and the later one is answered in cycle 6.
version: 1
unit: dma
parameters: {dma.words: 1, scratchpad.latency_cycles: 1}
instructions:
  - copy: {source: 0, target: {space: dram}, run_bytes: 64, loops: [{count: 3, source_stride: 1024}]}
  - copy: {source: 0, target: {space: pools}, run_bytes: 64, loops: [{count: 3, source_stride: 1024}]}
expect:
  counters:
    scratchpad.read_latency_cycles.max: 6 - 2
    scratchpad.conflicts_by_requester.dma.store_from_scratchpad: 2
    scratchpad.conflicts_by_requester.dma.move_from_scratchpad: 3
