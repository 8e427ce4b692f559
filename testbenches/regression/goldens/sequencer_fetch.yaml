version: 1
cycles: 2142
units.decompress: {busy: 146, idle: 1159}
units.decompress.counters: {decoded_bits: 89088, header_bytes: 54, mask_bytes: 640, plain_bytes: 2304, records_bitmask: 8, records_dense: 24, records_two_stage: 16, records_two_stage_pairs: 48, tiles: 8, value_bytes: 8192}
units.decompress.stalls: {array: 182, dependency: 638, scratchpad: 17}
units.dma: {busy: 562, idle: 243}
units.dma.counters: {fetch_bytes: 5952, gather_bytes: 15360, gather_cycles: 185, gather_dram_requests: 120, gather_lookups: 190, gather_source_bytes: 12160, load_bytes: 13348, load_cycles: 214, load_dram_requests: 111, move_bytes: 3072, move_cycles: 28, store_bytes: 1920, store_cycles: 18, store_dram_requests: 15}
units.dma.stalls: {dependency: 337, dram: 991, sram: 9}
units.fit: {busy: 187, idle: 1209}
units.fit.counters: {direct: 5, fp32_adds: 3096, fp32_multiplies: 4603, reciprocal: 1032, special: 24, split: 1027, table_access_bytes: 39426, table_bytes: 918}
units.fit.stalls: {dependency: 620, pipeline: 80, scratchpad_read: 27, scratchpad_write: 19}
units.mac: {busy: 192, idle: 612}
units.mac.counters: {accumulator_bytes: 44160, bf16_multiplies: 86016, decoded_mask_bits: 10240, dense_macs: 141312, dense_weight_bytes: 11776, effectual_macs: 86016, fp32_adds: 86016, fp32_multiplies: 576, issued_macs: 196608, selection_steps: 29097984, skew_steps: 1140480, tiles_dense: 3, tiles_mode1: 3, tiles_mode2: 2}
units.mac.stalls: {activations: 16, adders: 16, dependency: 1016, output: 173, weights: 117}
units.reduce: {busy: 194, idle: 1052}
units.reduce.counters: {buffer_bytes: 24320, discarded_words: 16, drained_rows: 48, entries: 190, fp32_adds: 8416, fp32_multiplies: 3040, headers: 50, rounds: 128}
units.reduce.parts.drain: {busy: 103, idle: 1969}
units.reduce.parts.drain.stalls: {pipeline: 62, pools: 8}
units.reduce.parts.fmac: {busy: 121, idle: 2010}
units.reduce.parts.fmac.stalls: {fsm4: 11}
units.reduce.parts.fsm1: {busy: 132, idle: 1052}
units.reduce.parts.fsm1.stalls: {dependency: 880, drain: 78}
units.reduce.parts.fsm2: {busy: 128, idle: 2010}
units.reduce.parts.fsm2.stalls: {fsm3: 4}
units.reduce.parts.fsm3: {busy: 121, idle: 1999}
units.reduce.parts.fsm3.stalls: {fmac: 10, vectors: 12}
units.reduce.parts.fsm4: {busy: 121, idle: 1974}
units.reduce.parts.fsm4.stalls: {drain: 17, pools: 6, sums: 24}
units.reduce.stalls: {dependency: 880, drain: 14, pools: 2}
units.sequencer: {busy: 60}
units.sequencer.counters: {instructions: 62}
units.sequencer.stalls: {engines: 734, fetch: 1348}
units.vector: {busy: 753, idle: 884}
units.vector.counters: {buffered_bytes: 44832, divides: 1128, elements: 7896, fp32_adds: 13656, fp32_multiplies: 8832}
units.vector.stalls: {dependency: 403, pipeline: 24, scratchpad_read: 46, scratchpad_write: 32}
memory.dram: {activates: 8, busy: 1832, idle: 1508, read_bursts: 428, read_bytes: 26980, row_hits: 450, same_bank_bursts: 77, turnarounds: 1, write_bursts: 30, write_bytes: 1920}
memory.dram.bursts_by_channel: {'0': 458}
memory.dram.read_latency_cycles: {max: 492, min: 27, p50: 227, p90: 395, p99: 459}
memory.dram.stalls: {bus: 15, row: 45}
memory.dram.write_latency_cycles: {max: 115, min: 25, p50: 70, p90: 109, p99: 115}
memory.pools: {bank_conflicts: 149, busy: 370, idle: 1772, read_bytes: 56192, same_bank_requests: 100, write_bytes: 55168}
memory.pools.conflicts_by_bank: {'0': 27, '2': 30, '3': 2, '4': 34, '5': 4, '6': 43, '7': 9}
memory.pools.conflicts_by_requester.dma: {gather_to_pools: 1}
memory.pools.conflicts_by_requester.reduce.drain: {clears: 47, reads: 96, results: 4}
memory.pools.conflicts_by_requester.reduce.fsm1: {stream: 1}
memory.pools.read_latency_cycles: {max: 16, min: 1, p50: 1, p90: 7, p99: 15}
memory.pools.write_latency_cycles: {max: 10, min: 1, p50: 1, p90: 3, p99: 9}
memory.scratchpad: {bank_conflicts: 116, busy: 1261, idle: 881, read_bytes: 70244, same_bank_requests: 18, write_bytes: 42628}
memory.scratchpad.conflicts_by_bank: {'0': 8, '1': 5, '10': 4, '11': 3, '12': 20, '13': 5, '14': 4, '15': 4, '2': 8, '3': 15, '4': 7, '5': 9, '6': 8, '7': 2, '8': 8, '9': 6}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 7}
memory.scratchpad.conflicts_by_requester.dma: {gather_from_scratchpad: 13, load_to_scratchpad: 2, move_to_scratchpad: 2}
memory.scratchpad.conflicts_by_requester.fit: {read: 12, write: 8}
memory.scratchpad.conflicts_by_requester.mac: {activations: 3, results: 1}
memory.scratchpad.conflicts_by_requester.vector: {read: 43, write: 25}
memory.scratchpad.read_latency_cycles: {max: 5, min: 2, p50: 2, p90: 3, p99: 5}
memory.scratchpad.write_latency_cycles: {max: 7, min: 2, p50: 2, p90: 4, p99: 6}
layers: {0_q: 86..520, 1_k: 520..520, 2_scores: 520..659, 3_attention: 315..1223, 4_mixed: 654..1324, 5_bags: 118..1047, 6_linked: 352..1228, 7_joined: 1228..1228, 8_normal: 1324..1632, 9_logits: 750..1704, 10_y: 1704..2142}
outputs: {y: 33b9b7245ca038f7}
