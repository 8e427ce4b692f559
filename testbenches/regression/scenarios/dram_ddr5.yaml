# Sub-channels, two-cycle commands and same-bank refresh, on closed pages.
version: 1
trace: ../inputs/mixed.trace
set: {dram.preset: ddr5_4800, dram.page_policy: closed_adaptive}
