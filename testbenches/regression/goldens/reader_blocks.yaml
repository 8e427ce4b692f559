version: 1
cycles: 232
units.decompress: {busy: 41, idle: 118}
units.decompress.counters: {decoded_bits: 7232, header_bytes: 24, mask_bytes: 40, records_dense: 22, records_two_stage_pairs: 10, scale_bytes: 10, scaled_weights: 983, tiles: 2, value_bytes: 864, widen_cycles: 22, widened_slots: 2048}
units.decompress.stalls: {dependency: 70, scratchpad: 3}
units.dma: {busy: 28, idle: 2}
units.dma.counters: {load_bytes: 1306, load_cycles: 22, load_dram_requests: 11, store_bytes: 368, store_cycles: 6, store_dram_requests: 3}
units.dma.stalls: {dependency: 113, dram: 87, sram: 2}
units.fit: {idle: 232}
units.mac: {busy: 8, idle: 33}
units.mac.counters: {accumulator_bytes: 1760, bf16_multiplies: 3932, decoded_mask_bits: 2048, dense_macs: 4232, dense_weight_bytes: 2116, effectual_macs: 3932, fp32_adds: 3932, issued_macs: 8192, selection_steps: 1048576, skew_steps: 43424, tiles_mode1: 2}
units.mac.stalls: {activations: 6, dependency: 68, output: 88, weights: 29}
units.reduce: {idle: 232}
units.reduce.parts.drain: {idle: 232}
units.reduce.parts.fmac: {idle: 232}
units.reduce.parts.fsm1: {idle: 232}
units.reduce.parts.fsm2: {idle: 232}
units.reduce.parts.fsm3: {idle: 232}
units.reduce.parts.fsm4: {idle: 232}
units.sequencer: {busy: 9}
units.sequencer.counters: {instructions: 9}
units.sequencer.stalls: {engines: 223}
units.vector: {busy: 6, idle: 168}
units.vector.counters: {buffered_bytes: 552, elements: 92}
units.vector.stalls: {dependency: 49, pipeline: 3, scratchpad_read: 3, scratchpad_write: 3}
memory.dram: {activates: 4, busy: 112, idle: 234, read_bursts: 22, read_bytes: 1306, row_hits: 24, same_bank_bursts: 2, turnarounds: 1, write_bursts: 6, write_bytes: 368}
memory.dram.bursts_by_channel: {'0': 28}
memory.dram.read_latency_cycles: {max: 119, min: 53, p50: 83, p90: 109, p99: 119}
memory.dram.stalls: {row: 22}
memory.dram.write_latency_cycles: {max: 38, min: 25, p50: 32, p90: 38, p99: 38}
memory.pools: {idle: 232}
memory.scratchpad: {busy: 49, idle: 183, read_bytes: 2042, write_bytes: 2042}
memory.scratchpad.read_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
memory.scratchpad.write_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
layers: {0_y@0: 0..148, 1_y@1: 2..232}
outputs: {y: 817590c80b989507}
