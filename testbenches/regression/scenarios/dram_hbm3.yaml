# Pseudo channels on shared command buses, with 32-byte bursts.
version: 1
trace: ../inputs/mixed.trace
set: {dram.preset: hbm3, dram.channels: 2, dram.rows: 131072}
