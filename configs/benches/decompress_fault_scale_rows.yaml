# The tile brings more rows of scales than the widener holds.
version: 1
unit: decompress
parameters: {mac: {outputs: 2, inputs: 4}, decompress.scale_rows: 1}
memory:
  tile: {hex: 00000000 00 00  02 0200  803f 803f  803f 803f  1111 1111}
instructions:
  - decompress: {address: tile, bytes: tile.bytes, dtype: bf16, codes: {dtype: int4, scales: {group: 2}}}
expect: {fault: brings 2 rows of scales}
