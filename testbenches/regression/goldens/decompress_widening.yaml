version: 1
cycles: 1689
units.decompress: {busy: 725, idle: 45}
units.decompress.counters: {decoded_bits: 262912, header_bytes: 606, mask_bytes: 7520, records_bitmask: 40, records_dense: 180, records_two_stage: 254, records_two_stage_pairs: 390, scale_bytes: 2016, scaled_weights: 19138, tiles: 54, value_bytes: 25344, widen_cycles: 594, widened_slots: 55296}
units.decompress.stalls: {array: 34, dependency: 855, scratchpad: 30}
units.dma: {busy: 411, idle: 2}
units.dma.counters: {load_bytes: 38186, load_cycles: 374, load_dram_requests: 310, store_bytes: 1920, store_cycles: 45, store_dram_requests: 32}
units.dma.stalls: {dependency: 10, dram: 1263, sram: 3}
units.fit: {idle: 1689}
units.mac: {busy: 162, idle: 26}
units.mac.counters: {accumulator_bytes: 40320, bf16_multiplies: 57414, decoded_mask_bits: 83968, dense_macs: 144000, dense_weight_bytes: 84000, effectual_macs: 68214, fp32_adds: 57414, int32_adds: 10800, int8_multiplies: 10800, issued_macs: 165888, selection_steps: 24921600, skew_steps: 895569, tiles_dense: 9, tiles_mode1: 29, tiles_mode2: 12, tiles_mode4: 3, tiles_mode8: 1}
units.mac.stalls: {activations: 164, dependency: 258, output: 56, weights: 1023}
units.reduce: {idle: 1689}
units.reduce.parts.drain: {idle: 1689}
units.reduce.parts.fmac: {idle: 1689}
units.reduce.parts.fsm1: {idle: 1689}
units.reduce.parts.fsm2: {idle: 1689}
units.reduce.parts.fsm3: {idle: 1689}
units.reduce.parts.fsm4: {idle: 1689}
units.sequencer: {busy: 46}
units.sequencer.counters: {instructions: 46}
units.sequencer.stalls: {engines: 1643}
units.vector: {idle: 1689}
memory.dram: {activates: 8, busy: 2592, idle: 59, read_bursts: 608, read_bytes: 38186, row_hits: 640, same_bank_bursts: 11, turnarounds: 1, write_bursts: 40, write_bytes: 1920}
memory.dram.bursts_by_channel: {'0': 648}
memory.dram.read_latency_cycles: {max: 576, min: 53, p50: 496, p90: 559, p99: 576}
memory.dram.stalls: {bus: 7, row: 22}
memory.dram.write_latency_cycles: {max: 2046, min: 21, p50: 448, p90: 2034, p99: 2046}
memory.pools: {idle: 1689}
memory.scratchpad: {bank_conflicts: 21, busy: 705, idle: 984, read_bytes: 50006, same_bank_requests: 5, write_bytes: 40106}
memory.scratchpad.conflicts_by_bank: {'1': 1, '10': 1, '13': 6, '14': 1, '15': 1, '2': 2, '3': 3, '4': 3, '6': 1, '8': 2}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 3}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 7, store_from_scratchpad: 4}
memory.scratchpad.conflicts_by_requester.mac: {activations: 7}
memory.scratchpad.read_latency_cycles: {max: 4, min: 2, p50: 2, p90: 2, p99: 4}
memory.scratchpad.write_latency_cycles: {max: 3, min: 2, p50: 2, p90: 2, p99: 3}
layers: {0_a: 0..1594, 1_b: 25..1624, 2_c: 519..1646, 3_d: 689..1689}
outputs: {a: 7c7b55cc4c8b2e59, b: ce914442625c1a8c, c: a277d6356d8feea4, d: 124fc94baf94a9b3}
