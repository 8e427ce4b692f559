# The finishing stage adds no residual of fp16.
version: 1
unit: mac
instructions:
  - multiply: {rows: 1, output_stage: {outputs: 1, finish: {residual: {dtype: fp16}}}}
expect: {fault: found fp16 in the finishing stage}
