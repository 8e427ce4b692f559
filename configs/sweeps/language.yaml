# One block of 22 is simulated, and the speedups are those of the whole model, extrapolated.
version: 1
name: Sparsity, int4 or bandwidth?
workloads: [llm_1b]
config: datacenter
axes:
  mac.fill: full  # So that the array gains from 2:4,
  mac.float_adders: tree  # and its adders do not hold back a single row.
  layers: 1
  context: 1024
  prefill: [0, 256]
  sparsity: [0, "2:4"]
  dtype: [bf16, int4]
  dram.channels: [8, 16]
baseline: {sparsity: 0, dtype: bf16, dram.channels: 8}
plots:
  - title: Decode
    x: dram.channels
    y: {extrapolated speedup: extrapolated.speedup}
    lines: [dtype, sparsity]
    where: {prefill: 0}
  - title: Prefill of 256 tokens
    x: dram.channels
    y: {extrapolated speedup: extrapolated.speedup}
    lines: [dtype, sparsity]
    where: {prefill: 256}
