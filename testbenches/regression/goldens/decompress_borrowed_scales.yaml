version: 1
cycles: 1636
units.decompress: {busy: 432, idle: 91}
units.decompress.counters: {decoded_bits: 233472, header_bytes: 672, mask_bytes: 1536, records_bitmask: 48, records_dense: 384, scale_bytes: 388, scaled_weights: 14731, tiles: 27, value_bytes: 27648, widen_cycles: 297, widened_slots: 27648}
units.decompress.stalls: {dependency: 1086, scratchpad: 27}
units.dma: {busy: 375, idle: 2}
units.dma.counters: {load_bytes: 36388, load_cycles: 356, load_dram_requests: 292, store_bytes: 1536, store_cycles: 21, store_dram_requests: 12}
units.dma.stalls: {dependency: 79, dram: 1178, sram: 2}
units.fit: {idle: 1636}
units.mac: {busy: 108, idle: 38}
units.mac.counters: {accumulator_bytes: 27648, bf16_multiplies: 58924, borrowed_macs: 72, decoded_mask_bits: 36864, dense_macs: 147456, dense_weight_bytes: 73728, effectual_macs: 108076, fp16_multiplies: 49152, fp32_adds: 108076, issued_macs: 110592, selection_steps: 17301504, skew_steps: 1699956, tiles_mode1: 24, tiles_mode4: 3}
units.mac.stalls: {activations: 83, dependency: 740, output: 90, weights: 577}
units.reduce: {idle: 1636}
units.reduce.parts.drain: {idle: 1636}
units.reduce.parts.fmac: {idle: 1636}
units.reduce.parts.fsm1: {idle: 1636}
units.reduce.parts.fsm2: {idle: 1636}
units.reduce.parts.fsm3: {idle: 1636}
units.reduce.parts.fsm4: {idle: 1636}
units.sequencer: {busy: 36}
units.sequencer.counters: {instructions: 36}
units.sequencer.stalls: {engines: 1600}
units.vector: {idle: 1636}
memory.dram: {activates: 8, busy: 2400, idle: 167, read_bursts: 576, read_bytes: 36388, row_hits: 592, same_bank_bursts: 4, turnarounds: 1, write_bursts: 24, write_bytes: 1536}
memory.dram.bursts_by_channel: {'0': 600}
memory.dram.read_latency_cycles: {max: 650, min: 53, p50: 485, p90: 526, p99: 635}
memory.dram.stalls: {bus: 7, row: 22}
memory.dram.write_latency_cycles: {max: 1685, min: 25, p50: 804, p90: 1675, p99: 1685}
memory.pools: {idle: 1636}
memory.scratchpad: {bank_conflicts: 9, busy: 584, idle: 1052, read_bytes: 40996, write_bytes: 37924}
memory.scratchpad.conflicts_by_bank: {'10': 1, '11': 2, '5': 1, '6': 1, '7': 1, '8': 3}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 3}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 4}
memory.scratchpad.conflicts_by_requester.mac: {activations: 2}
memory.scratchpad.read_latency_cycles: {max: 4, min: 2, p50: 2, p90: 2, p99: 4}
memory.scratchpad.write_latency_cycles: {max: 4, min: 2, p50: 2, p90: 2, p99: 3}
layers: {0_a: 0..1503, 1_b: 48..1523, 2_c: 220..1636}
outputs: {a: 698eae37b3c2aabb, b: 7c3d63543abcde9e, c: aa61df3e5fdd2eaa}
