# The program comes from DRAM, and each engine reads only a line ahead.
version: 1
workload: ../inputs/block.yaml
set: {sequencer.fetch: true, sequencer.fetch_lines: 1}
