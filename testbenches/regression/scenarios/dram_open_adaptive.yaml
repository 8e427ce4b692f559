# Rows that close when others wait, and banks whose refresh has to wait for another's activation.
version: 1
trace: ../inputs/mixed.trace
set:
  dram.preset: lpddr5_6400
  dram.page_policy: open_adaptive
  dram.trrd_s: 40
  dram.trrd_l: 40
  dram.trefi: 1400
