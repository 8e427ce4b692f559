version: 1
cycles: 647
units.decompress: {busy: 94, idle: 136}
units.decompress.counters: {decoded_bits: 78144, header_bytes: 54, mask_bytes: 168, records_dense: 54, records_two_stage_pairs: 42, tiles: 6, value_bytes: 9600}
units.decompress.stalls: {dependency: 408, scratchpad: 9}
units.dma: {busy: 165, idle: 2}
units.dma.counters: {load_bytes: 11126, load_cycles: 154, load_dram_requests: 90, store_bytes: 1024, store_cycles: 11, store_dram_requests: 8}
units.dma.stalls: {dependency: 111, dram: 367, sram: 2}
units.fit: {idle: 647}
units.mac: {busy: 48, idle: 58}
units.mac.counters: {accumulator_bytes: 11456, bf16_multiplies: 29184, decoded_mask_bits: 6144, dense_macs: 73728, dense_weight_bytes: 18432, effectual_macs: 29184, fp32_adds: 29744, issued_macs: 49152, selection_steps: 6291456, skew_steps: 432384, tiles_dense: 3, tiles_mode1: 3}
units.mac.stalls: {activations: 10, adders: 72, dependency: 266, output: 86, weights: 107}
units.reduce: {idle: 647}
units.reduce.parts.drain: {idle: 647}
units.reduce.parts.fmac: {idle: 647}
units.reduce.parts.fsm1: {idle: 647}
units.reduce.parts.fsm2: {idle: 647}
units.reduce.parts.fsm3: {idle: 647}
units.reduce.parts.fsm4: {idle: 647}
units.sequencer: {busy: 13}
units.sequencer.counters: {instructions: 13}
units.sequencer.stalls: {engines: 634}
units.vector: {idle: 647}
memory.dram: {activates: 4, busy: 772, idle: 228, read_bursts: 177, read_bytes: 11126, row_hits: 189, same_bank_bursts: 4, turnarounds: 1, write_bursts: 16, write_bytes: 1024}
memory.dram.bursts_by_channel: {'0': 193}
memory.dram.read_latency_cycles: {max: 524, min: 53, p50: 333, p90: 504, p99: 524}
memory.dram.stalls: {bus: 4, row: 22}
memory.dram.write_latency_cycles: {max: 72, min: 27, p50: 46, p90: 72, p99: 72}
memory.pools: {idle: 647}
memory.scratchpad: {bank_conflicts: 3, busy: 227, idle: 420, read_bytes: 13782, write_bytes: 12758}
memory.scratchpad.conflicts_by_bank: {'8': 2, '9': 1}
memory.scratchpad.conflicts_by_requester.mac: {activations: 2, bias: 1}
memory.scratchpad.read_latency_cycles: {max: 3, min: 2, p50: 2, p90: 2, p99: 3}
memory.scratchpad.write_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
layers: {0_h: 0..467, 1_y: 43..647}
outputs: {y: c45aff9cdc75888f}
