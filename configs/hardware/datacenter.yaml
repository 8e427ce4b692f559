# A large machine: a 128 x 128 array, 16 MiB of scratchpad, one HBM2 stack.
version: 1
mac: {outputs: 128, inputs: 128, accumulator_rows: 1024}
decompress: {words: 4}
scratchpad: {kib: 16384, banks: 32, word_bytes: 256}
reduce: {pools: 16, kib: 4096, word_bytes: 256}
fit: {lanes: 64}
vector: {lanes: 64}
dma: {requests: 256}
# HBM2 opens rows too slowly for a look-up to be spread over channels, so each stays in one row.
# The rows make 24 GiB: room for 8 billion weights in bf16, and for what a long prompt spills.
dram: {preset: hbm2, mapping: rorabgbachco, rows: 98304}
