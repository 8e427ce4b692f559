version: 1
cycles: 492
units.decompress: {busy: 68, idle: 77}
units.decompress.counters: {decoded_bits: 37120, header_bytes: 180, mask_bytes: 32, records_dense: 256, records_two_stage_pairs: 64, tiles: 20, value_bytes: 4608}
units.decompress.stalls: {array: 142, dependency: 202, scratchpad: 3}
units.dma: {busy: 122, idle: 2}
units.dma.counters: {load_bytes: 7124, load_cycles: 109, load_dram_requests: 57, store_bytes: 1056, store_cycles: 13, store_dram_requests: 9}
units.dma.stalls: {dependency: 116, dram: 248, sram: 4}
units.fit: {idle: 492}
units.mac: {busy: 152, idle: 35}
units.mac.counters: {accumulator_bytes: 37920, bf16_multiplies: 16480, dense_macs: 16512, dense_weight_bytes: 4128, effectual_macs: 16480, finished_results: 256, fp32_adds: 17248, issued_macs: 19456, skew_steps: 24720, skipped_rows: 8, tested_bits: 7680, tiles_dense: 16, tiles_mode1: 4}
units.mac.stalls: {activations: 3, dependency: 283, output: 15, zero_rows: 4}
units.reduce: {idle: 492}
units.reduce.parts.drain: {idle: 492}
units.reduce.parts.fmac: {idle: 492}
units.reduce.parts.fsm1: {idle: 492}
units.reduce.parts.fsm2: {idle: 492}
units.reduce.parts.fsm3: {idle: 492}
units.reduce.parts.fsm4: {idle: 492}
units.sequencer: {busy: 11}
units.sequencer.counters: {instructions: 11}
units.sequencer.stalls: {engines: 481}
units.vector: {idle: 492}
memory.dram: {activates: 4, busy: 520, idle: 238, read_bursts: 113, read_bytes: 7124, row_hits: 126, same_bank_bursts: 2, turnarounds: 1, write_bursts: 17, write_bytes: 1056}
memory.dram.bursts_by_channel: {'0': 130}
memory.dram.read_latency_cycles: {max: 410, min: 53, p50: 232, p90: 376, p99: 410}
memory.dram.stalls: {row: 22}
memory.dram.write_latency_cycles: {max: 70, min: 25, p50: 44, p90: 70, p99: 70}
memory.pools: {idle: 492}
memory.scratchpad: {bank_conflicts: 22, busy: 186, idle: 306, read_bytes: 8180, same_bank_requests: 2, write_bytes: 8180}
memory.scratchpad.conflicts_by_bank: {'0': 6, '13': 4, '14': 4, '15': 4, '3': 2, '5': 1, '7': 1}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 2}
memory.scratchpad.conflicts_by_requester.mac: {activations: 17, residuals: 1, results: 2}
memory.scratchpad.read_latency_cycles: {max: 3, min: 2, p50: 2, p90: 3, p99: 3}
memory.scratchpad.write_latency_cycles: {max: 4, min: 2, p50: 2, p90: 2, p99: 4}
layers: {0_sums: 0..489, 1_both: 0..489, 2_positive: 0..489, 3_y: 0..489, 4_z: 36..492}
outputs: {y: 39de2706036a5c18, z: e93bf74e8dd8d842}
