# Packed blocks go to DRAM, one is overwritten there as plain memory, and all come back.
unit: dma
parameters: {dma.compression: true, dma.compression_kib: 1, scratchpad.word_bytes: 16}
memory:
  x: {space: dram, hex: 01000002 00000000 03040000 00000005}
instructions:
  - copy: {source: x, target: 0, run_bytes: x.bytes}
  - copy: {source: 0, target: {space: dram, address: 0x10000000001000}, run_bytes: 1280}
    waits: {load: 1}
  - copy: {source: 0, target: {space: dram, address: 0x1010}, run_bytes: 16}
  - copy: {source: {space: dram, address: 0x10000000001000}, target: 0x800, run_bytes: 256}
    waits: {store: 2}
