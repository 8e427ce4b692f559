# One block of 22 is simulated, and the speedups are those of the whole model, extrapolated.
version: 1
name: Sparsity, int4 or bandwidth?
workloads: [llm_1b]
config: datacenter
axes:
  layers: 1
  context: 1024
  prefill: [0, 512]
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
  - title: Prefill of 512 tokens
    x: dram.channels
    y: {extrapolated speedup: extrapolated.speedup}
    lines: [dtype, sparsity]
    where: {prefill: 512}
