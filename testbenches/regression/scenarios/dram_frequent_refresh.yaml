# Banks that refresh in turn, often, beside rows that close when others wait.
version: 1
workload: ../inputs/graph.yaml
set:
  dram.preset: lpddr5_6400
  dram.page_policy: open_adaptive
  dram.bank_hash: true
  dram.trefi: 1400
  dram.tppd: 8
