# edge with two 16-bit channels of LPDDR5, and adder trees, so that bf16 products of few rows
# keep up with those.
version: 1
clock: {mhz: 500}
mac: {outputs: 16, inputs: 16, accumulator_rows: 256, float_adders: tree}
scratchpad: {kib: 256, word_bytes: 32}
reduce: {pools: 4, kib: 64}
fit: {lanes: 4}
vector: {lanes: 8}
dram: {preset: lpddr5_6400}
