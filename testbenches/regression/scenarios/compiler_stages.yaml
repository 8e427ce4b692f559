# A program in several stages, with values that pass from one to the next.
version: 1
workload: ../inputs/block.yaml
set: {compiler.stage_tasks: 8}
