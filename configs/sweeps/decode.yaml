# One block of 22 is simulated, and the plots show the whole model, extrapolated.
version: 1
name: Sparsity, int4 or bandwidth for decode?
workloads: [llm_1b]
config: datacenter
axes:
  mac.fill: full  # So that the array gains from 2:4.
  mac.float_adders: tree  # So that its adders do not hold back a single row.
  context: 1024
  layers: 1
  sparsity: [0, "2:4"]
  dtype: [bf16, int4]
  dram.channels: [8, 16]
baseline: {sparsity: 0, dtype: bf16, dram.channels: 8}
plots:
  - title: Speed of decode
    x: dram.channels
    y: {extrapolated speedup: extrapolated.speedup}
    lines: [dtype, sparsity]
  - title: Energy of decode
    x: dram.channels
    y:
      extrapolated pJ a token: extrapolated.decode.energy_pj_per_token.total
    lines: [dtype, sparsity]
