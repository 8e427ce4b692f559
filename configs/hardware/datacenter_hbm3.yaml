# datacenter with one HBM3 stack, and what it takes to use three times the bandwidth: a wider DMA
# with more requests in flight, hashed banks that leave it room beside the array, and adder trees
# for bf16 products of few rows.
version: 1
mac: {outputs: 128, inputs: 128, accumulator_rows: 1024, float_adders: tree}
decompress: {words: 4}
scratchpad: {kib: 16384, banks: 32, word_bytes: 256, mapping: xor}
reduce: {pools: 16, kib: 4096, word_bytes: 256}
fit: {lanes: 64}
vector: {lanes: 64}
dma: {words: 4, requests: 1024}
dram: {preset: hbm3, rows: 24576}  # 24 GiB
