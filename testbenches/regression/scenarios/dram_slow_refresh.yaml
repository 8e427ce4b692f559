# A pair's refresh holds the other banks back for so long that requests wait for it.
version: 1
trace: ../inputs/mixed.trace
set: {dram.preset: lpddr5_6400, dram.trrefd: 100}
