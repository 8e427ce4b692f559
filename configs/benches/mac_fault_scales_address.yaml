# The scales would lie past the end of the scratchpad.
version: 1
unit: mac
instructions:
  - multiply: {rows: 1, output_stage: {outputs: 1, scales: 2048 * 1024}}
expect: {fault: on mac.scales was answered with}
