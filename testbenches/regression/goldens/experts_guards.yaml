version: 1
cycles: 11568
units.decompress: {busy: 479, idle: 7147}
units.decompress.counters: {decoded_bits: 357056, header_bytes: 420, mask_bytes: 2392, records_dense: 180, records_two_stage: 46, records_two_stage_pairs: 254, tiles: 60, value_bytes: 42240}
units.decompress.stalls: {array: 2327, dependency: 1584, scratchpad: 31}
units.dma: {busy: 1164, idle: 1389}
units.dma.counters: {load_bytes: 22915, load_cycles: 384, load_dram_requests: 200, move_bytes: 30736, move_cycles: 636, move_dram_requests: 480, store_bytes: 240, store_cycles: 192, store_dram_requests: 120}
units.dma.stalls: {dependency: 5745, dram: 3169, sram: 101}
units.fit: {idle: 11568}
units.mac: {busy: 690, idle: 7121}
units.mac.counters: {accumulator_bytes: 85760, bf16_multiplies: 215650, decoded_mask_bits: 35840, dense_macs: 276480, dense_weight_bytes: 48384, effectual_macs: 215650, fp32_adds: 215650, issued_macs: 353280, selection_steps: 49725440, skew_steps: 2873178, tiles_dense: 20, tiles_mode1: 30, tiles_mode2: 10}
units.mac.stalls: {activations: 46, adders: 510, dependency: 2504, output: 516, weights: 181}
units.reduce: {idle: 11568}
units.reduce.parts.drain: {idle: 11568}
units.reduce.parts.fmac: {idle: 11568}
units.reduce.parts.fsm1: {idle: 11568}
units.reduce.parts.fsm2: {idle: 11568}
units.reduce.parts.fsm3: {idle: 11568}
units.reduce.parts.fsm4: {idle: 11568}
units.sequencer: {busy: 298}
units.sequencer.counters: {instructions: 301, skipped: 75}
units.sequencer.stalls: {engines: 11270}
units.vector: {busy: 6504, idle: 4438}
units.vector.counters: {buffered_bytes: 58400, divides: 280, elements: 10600, int32_adds: 176800, int32_multiplies: 6080}
units.vector.stalls: {dependency: 158, pipeline: 141, scratchpad_read: 186, scratchpad_write: 141}
memory.dram: {activates: 16, busy: 4544, idle: 12583, precharges: 8, read_bursts: 536, read_bytes: 30595, refreshes: 2, row_hits: 1120, same_bank_bursts: 198, turnarounds: 27, write_bursts: 600, write_bytes: 23280}
memory.dram.bursts_by_channel: {'0': 1136}
memory.dram.read_latency_cycles: {max: 387, min: 27, p50: 120, p90: 256, p99: 376}
memory.dram.stalls: {bus: 568, refresh: 622, row: 44}
memory.dram.write_latency_cycles: {max: 857, min: 21, p50: 60, p90: 231, p99: 841}
memory.pools: {idle: 11568}
memory.scratchpad: {bank_conflicts: 266, busy: 3369, idle: 8199, read_bytes: 172204, same_bank_requests: 92, write_bytes: 56291}
memory.scratchpad.conflicts_by_bank: {'0': 25, '1': 7, '10': 17, '11': 40, '12': 34, '13': 4, '14': 14, '15': 14, '2': 16, '3': 15, '4': 18, '5': 18, '6': 14, '7': 9, '8': 8, '9': 13}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 27}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 21, move_from_scratchpad: 19, move_to_scratchpad: 11, store_from_scratchpad: 96}
memory.scratchpad.conflicts_by_requester.mac: {activations: 27, results: 5}
memory.scratchpad.conflicts_by_requester.sequencer: {guards: 2}
memory.scratchpad.conflicts_by_requester.vector: {read: 58}
memory.scratchpad.read_latency_cycles: {max: 6, min: 2, p50: 2, p90: 3, p99: 4}
memory.scratchpad.write_latency_cycles: {max: 4, min: 2, p50: 2, p90: 2, p99: 3}
layers: {0_biased: 0..95, 1_chosen: 3..1434, 2_y: 1434..5887, 3_smallest: 5829..11568}
outputs: {y: ea90e4fe0ddb5e81, smallest: 2d20c74cb1a6e5cf}
