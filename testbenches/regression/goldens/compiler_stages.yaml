version: 1
cycles: 2811
units.decompress: {busy: 144, idle: 1962}
units.decompress.counters: {decoded_bits: 89088, header_bytes: 54, mask_bytes: 640, plain_bytes: 2304, records_bitmask: 8, records_dense: 24, records_two_stage: 16, records_two_stage_pairs: 48, tiles: 8, value_bytes: 8192}
units.decompress.stalls: {dependency: 688, scratchpad: 17}
units.dma: {busy: 560, idle: 10}
units.dma.counters: {gather_bytes: 15360, gather_cycles: 178, gather_dram_requests: 120, gather_lookups: 190, gather_source_bytes: 12160, load_bytes: 18490, load_cycles: 289, load_dram_requests: 152, move_bytes: 3072, move_cycles: 28, store_bytes: 6144, store_cycles: 72, store_dram_requests: 48}
units.dma.stalls: {dependency: 1295, dram: 932, sram: 14}
units.fit: {busy: 308, idle: 1718}
units.fit.counters: {direct: 5, fp32_adds: 3096, fp32_multiplies: 4603, reciprocal: 1032, special: 24, split: 1027, table_access_bytes: 54114, table_bytes: 1836}
units.fit.stalls: {dependency: 652, pipeline: 80, scratchpad_read: 39, scratchpad_write: 14}
units.mac: {busy: 192, idle: 1650}
units.mac.counters: {accumulator_bytes: 44160, bf16_multiplies: 86016, decoded_mask_bits: 10240, dense_macs: 141312, dense_weight_bytes: 11776, effectual_macs: 86016, fp32_adds: 86016, fp32_multiplies: 576, issued_macs: 196608, selection_steps: 29097984, skew_steps: 1140480, tiles_dense: 3, tiles_mode1: 3, tiles_mode2: 2}
units.mac.stalls: {activations: 23, adders: 16, dependency: 591, output: 174, weights: 165}
units.reduce: {busy: 194, idle: 1953}
units.reduce.counters: {buffer_bytes: 24320, discarded_words: 16, drained_rows: 48, entries: 190, fp32_adds: 8416, fp32_multiplies: 3040, headers: 50, rounds: 128}
units.reduce.parts.drain: {busy: 103, idle: 2638}
units.reduce.parts.drain.stalls: {pipeline: 62, pools: 8}
units.reduce.parts.fmac: {busy: 121, idle: 2679}
units.reduce.parts.fmac.stalls: {fsm4: 11}
units.reduce.parts.fsm1: {busy: 132, idle: 1953}
units.reduce.parts.fsm1.stalls: {dependency: 648, drain: 78}
units.reduce.parts.fsm2: {busy: 128, idle: 2679}
units.reduce.parts.fsm2.stalls: {fsm3: 4}
units.reduce.parts.fsm3: {busy: 121, idle: 2668}
units.reduce.parts.fsm3.stalls: {fmac: 10, vectors: 12}
units.reduce.parts.fsm4: {busy: 121, idle: 2643}
units.reduce.parts.fsm4.stalls: {drain: 17, pools: 6, sums: 24}
units.reduce.stalls: {dependency: 648, drain: 14, pools: 2}
units.sequencer: {busy: 71, idle: 2}
units.sequencer.counters: {instructions: 72}
units.sequencer.stalls: {engines: 2738}
units.vector: {busy: 753, idle: 1099}
units.vector.counters: {buffered_bytes: 44832, divides: 1128, elements: 7896, fp32_adds: 13656, fp32_multiplies: 8832}
units.vector.stalls: {dependency: 878, pipeline: 20, scratchpad_read: 29, scratchpad_write: 32}
memory.dram: {activates: 8, busy: 2048, idle: 2385, read_bursts: 416, read_bytes: 26170, row_hits: 504, same_bank_bursts: 64, turnarounds: 5, write_bursts: 96, write_bytes: 6144}
memory.dram.bursts_by_channel: {'0': 512}
memory.dram.read_latency_cycles: {max: 417, min: 31, p50: 184, p90: 333, p99: 410}
memory.dram.stalls: {bus: 6, row: 22}
memory.dram.write_latency_cycles: {max: 115, min: 25, p50: 52, p90: 92, p99: 115}
memory.pools: {bank_conflicts: 150, busy: 366, idle: 2445, read_bytes: 56192, same_bank_requests: 99, write_bytes: 55168}
memory.pools.conflicts_by_bank: {'0': 27, '2': 30, '3': 3, '4': 33, '5': 4, '6': 43, '7': 10}
memory.pools.conflicts_by_requester.dma: {gather_to_pools: 2}
memory.pools.conflicts_by_requester.reduce.drain: {clears: 47, reads: 96, results: 4}
memory.pools.conflicts_by_requester.reduce.fsm1: {stream: 1}
memory.pools.read_latency_cycles: {max: 16, min: 1, p50: 1, p90: 7, p99: 15}
memory.pools.write_latency_cycles: {max: 10, min: 1, p50: 1, p90: 3, p99: 9}
memory.scratchpad: {bank_conflicts: 121, busy: 1396, idle: 1415, read_bytes: 75386, same_bank_requests: 14, write_bytes: 47770}
memory.scratchpad.conflicts_by_bank: {'0': 5, '1': 7, '10': 17, '11': 9, '12': 6, '13': 4, '14': 3, '15': 5, '2': 4, '3': 8, '4': 7, '5': 11, '6': 9, '7': 1, '8': 13, '9': 12}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 5}
memory.scratchpad.conflicts_by_requester.dma: {gather_from_scratchpad: 1, gather_indices: 1, load_to_scratchpad: 7, store_from_scratchpad: 5}
memory.scratchpad.conflicts_by_requester.fit: {read: 24, write: 4}
memory.scratchpad.conflicts_by_requester.mac: {activations: 11, results: 12}
memory.scratchpad.conflicts_by_requester.vector: {read: 29, write: 22}
memory.scratchpad.read_latency_cycles: {max: 6, min: 2, p50: 2, p90: 4, p99: 6}
memory.scratchpad.write_latency_cycles: {max: 6, min: 2, p50: 2, p90: 4, p99: 6}
layers: {0_q: 0..385, 1_k: 385..385, 2_scores: 385..524, 3_attention: 20..794, 4_mixed: 795..1150, 5_bags: 797..1496, 6_linked: 824..1675, 7_joined: 1675..1675, 8_normal: 1675..2051, 9_logits: 2052..2342, 10_y: 2054..2811}
outputs: {y: 33b9b7245ca038f7}
