# Two narrow channels that refresh their banks in pairs.
version: 1
trace: ../inputs/mixed.trace
set: {dram.preset: lpddr5_6400}
