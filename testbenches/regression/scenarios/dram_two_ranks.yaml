# Two ranks and hashed addresses, with rows that close at once.
version: 1
trace: ../inputs/mixed.trace
set:
  dram.ranks: 2
  dram.channels: 2
  dram.mapping: robabgcorach
  dram.bank_hash: true
  dram.channel_hash: true
  dram.page_policy: closed
