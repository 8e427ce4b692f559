workloads: [net.yaml]
config: [default, edge]
axes:
  param.n: [1, 2]
  dtype: int4
  mac: {borrowing: [false, true], merge_counts: any}
  dram.preset: hbm3
constraints: {area_mm2: 1.5, meets_clock: true, power_mw: 900}
plots:
  - {x: param.n, y: [units.mac.stalls.weights / cycles, area_mm2]}
