# Two dense tiles of uint4 in groups of 3, so the second takes a scale that the first brought. The
# first is cut in cycles 4 to 7 and enters the widener in 10. Each stays there for 2 / 1 + 3 cycles.
version: 1
unit: decompress
parameters:
  memory.ideal: true
  mac: {outputs: 2, inputs: 4}
  decompress: {widen_lanes: 1, scale_rows: 2}
memory:
  # Header, scale fields, rows of two bf16 scales and two zero points, and the codes of both lanes.
  first: {hex: 00000000 00 00  02 0300  803f 0040 80  003f 8040 80  2143 21f0}
  second: {at: first + first.bytes, hex: 01000000 00 00  01 0200  0041 80bf 01  1111 2222}
instructions:
  - decompress:
      address: first
      bytes: first.bytes + second.bytes
      dtype: bf16
      codes: {dtype: uint4, scales: {dtype: bf16, group: 3, zero_points: true}}
expect:
  cycles: 21
  tiles:
    - {weights: [[1, 2, 3, 2], [2, 4, 0, -4]]}
    - {weights: [[0.5, 0.5, -8, -8], [8, 8, -2, -2]]}
