version: 1
cycles: 1781
units.codec: {busy: 223, idle: 1558}
units.codec.counters: {packed_bytes: 12288, zero_bytes: 8207}
units.decompress: {idle: 1781}
units.dma: {busy: 818, idle: 2}
units.dma.counters: {block_bytes: 45056, compressed_write_bytes: 4096, load_bytes: 25494, load_cycles: 311, load_dram_requests: 200, store_bytes: 32768, store_cycles: 328, store_dram_requests: 256}
units.dma.stalls: {dependency: 126, dram: 807, sram: 28}
units.fit: {busy: 377, idle: 453}
units.fit.counters: {direct: 265, fp32_adds: 6120, fp32_multiplies: 7895, reciprocal: 2040, special: 2056, split: 1775, table_access_bytes: 62058, table_bytes: 918}
units.fit.stalls: {dependency: 599, pipeline: 236, scratchpad_read: 65, scratchpad_write: 51}
units.mac: {idle: 1781}
units.reduce: {idle: 1781}
units.reduce.parts.drain: {idle: 1781}
units.reduce.parts.fmac: {idle: 1781}
units.reduce.parts.fsm1: {idle: 1781}
units.reduce.parts.fsm2: {idle: 1781}
units.reduce.parts.fsm3: {idle: 1781}
units.reduce.parts.fsm4: {idle: 1781}
units.sequencer: {busy: 123}
units.sequencer.counters: {instructions: 124}
units.sequencer.stalls: {engines: 1658}
units.vector: {busy: 1280, idle: 82}
units.vector.counters: {buffered_bytes: 131328, divides: 4096, elements: 20480, fp32_adds: 16384}
units.vector.stalls: {dependency: 332, pipeline: 23, scratchpad_read: 36, scratchpad_write: 28}
memory.dram: {activates: 8, busy: 1852, idle: 945, read_bursts: 143, read_bytes: 9110, row_hits: 455, turnarounds: 1, write_bursts: 320, write_bytes: 20480}
memory.dram.bursts_by_channel: {'0': 463}
memory.dram.read_latency_cycles: {max: 457, min: 53, p50: 226, p90: 412, p99: 457}
memory.dram.stalls: {row: 29}
memory.dram.write_latency_cycles: {max: 139, min: 25, p50: 51, p90: 81, p99: 126}
memory.pools: {idle: 1781}
memory.scratchpad: {bank_conflicts: 235, busy: 1498, idle: 283, read_bytes: 132118, same_bank_requests: 32, write_bytes: 91158}
memory.scratchpad.conflicts_by_bank: {'0': 17, '1': 13, '10': 16, '11': 16, '12': 18, '13': 17, '14': 14, '15': 19, '2': 10, '3': 10, '4': 11, '5': 13, '6': 14, '7': 19, '8': 12, '9': 16}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 47, store_from_scratchpad: 45}
memory.scratchpad.conflicts_by_requester.fit: {read: 20, write: 11}
memory.scratchpad.conflicts_by_requester.vector: {read: 96, write: 16}
memory.scratchpad.read_latency_cycles: {max: 9, min: 2, p50: 2, p90: 4, p99: 8}
memory.scratchpad.write_latency_cycles: {max: 9, min: 2, p50: 2, p90: 4, p99: 8}
layers: {0_zeros: 0..537, 1_full: 470..1301, 2_a: 311..1125, 3_b: 685..1781}
outputs: {a: c7449f37558166d0, b: fe618a900e3c644e}
