version: 1
name: What is the best use of the default machine's area?
workloads: [resnet18.csv, workloads/encoder.csv]
config: [dense, two_four, default]
axes:
  mac.inputs: [32, 40, 48]
  sparsity: [0, 0.5, "2:4", 0.7, 0.75, 0.8, 0.85, 0.9, 0.95]
  dram.channels: 4
constraints: {area_mm2: 2.16}
plots:
  - title: ResNet-18
    x: sparsity
    y: cycles
    lines: [config, mac.inputs]
    where: {workload: resnet18.csv}
  - title: Encoder
    x: sparsity
    y: cycles
    lines: [config, mac.inputs]
    where: {workload: workloads/encoder.csv}
