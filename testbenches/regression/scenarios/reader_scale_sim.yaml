# SCALE-Sim's configuration, and a topology with padding and dilation.
version: 1
workload: ../inputs/padded.csv
config: ../inputs/scale_sim.cfg
