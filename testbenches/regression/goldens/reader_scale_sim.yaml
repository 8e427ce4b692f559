version: 1
cycles: 13922
units.decompress: {busy: 750, idle: 277}
units.decompress.counters: {decoded_bits: 248832, header_bytes: 1458, records_dense: 972, tiles: 243, value_bytes: 31104}
units.decompress.stalls: {array: 9251, dependency: 3536, scratchpad: 108}
units.dma: {busy: 7508, idle: 2}
units.dma.counters: {load_bytes: 18862, load_cycles: 417, load_dram_requests: 209, move_bytes: 150208, move_cycles: 6700, store_bytes: 7776, store_cycles: 1066, store_dram_requests: 216}
units.dma.stalls: {dependency: 2281, dram: 3281, sram: 850}
units.fit: {idle: 13922}
units.mac: {busy: 8748, idle: 154}
units.mac.counters: {accumulator_bytes: 559872, decoded_mask_bits: 31104, dense_macs: 1119744, dense_weight_bytes: 31104, effectual_macs: 1119744, fp64_multiplies: 7776, int32_adds: 1119744, int8_multiplies: 1119744, issued_macs: 1119744, selection_steps: 62705664, tiles_dense: 243}
units.mac.stalls: {activations: 472, dependency: 3340, output: 298, weights: 910}
units.reduce: {idle: 13922}
units.reduce.parts.drain: {idle: 13922}
units.reduce.parts.fmac: {idle: 13922}
units.reduce.parts.fsm1: {idle: 13922}
units.reduce.parts.fsm2: {idle: 13922}
units.reduce.parts.fsm3: {idle: 13922}
units.reduce.parts.fsm4: {idle: 13922}
units.sequencer: {busy: 467}
units.sequencer.counters: {instructions: 505}
units.sequencer.stalls: {engines: 13455}
units.vector: {idle: 13922}
memory.dram: {activates: 8, busy: 5352, idle: 11646, precharges: 4, read_bursts: 345, read_bytes: 18862, refreshes: 2, row_hits: 661, same_bank_bursts: 26, turnarounds: 51, write_bursts: 324, write_bytes: 7776}
memory.dram.bursts_by_channel: {'0': 669}
memory.dram.read_latency_cycles: {max: 375, min: 31, p50: 61, p90: 184, p99: 363}
memory.dram.stalls: {bus: 46, refresh: 314, row: 44}
memory.dram.write_latency_cycles: {max: 452, min: 25, p50: 77, p90: 132, p99: 438}
memory.pools: {idle: 13922}
memory.scratchpad: {bank_conflicts: 10529, busy: 11853, idle: 2069, read_bytes: 320338, same_bank_requests: 16, write_bytes: 176846}
memory.scratchpad.conflicts_by_bank: {'0': 1034, '1': 963, '10': 563, '11': 527, '12': 685, '13': 604, '14': 558, '15': 538, '2': 733, '3': 707, '4': 497, '5': 555, '6': 670, '7': 774, '8': 613, '9': 508}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 57}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 88, move_from_scratchpad: 3952, move_to_scratchpad: 4451, store_from_scratchpad: 775}
memory.scratchpad.conflicts_by_requester.mac: {activations: 948, results: 258}
memory.scratchpad.read_latency_cycles: {max: 19, min: 2, p50: 2, p90: 4, p99: 8}
memory.scratchpad.write_latency_cycles: {max: 16, min: 2, p50: 3, p90: 4, p99: 8}
layers: {0_Dilated: 0..13922}
outputs: {Dilated: 972a7099e01c6978}
