version: 1
cycles: 511
units.decompress: {busy: 71, idle: 64}
units.decompress.counters: {decoded_bits: 49632, header_bytes: 822, mask_bytes: 1948, records_bitmask: 37, records_two_stage: 54, records_two_stage_pairs: 5, tiles: 6, value_bytes: 4256}
units.decompress.stalls: {dependency: 367, scratchpad: 9}
units.dma: {busy: 152, idle: 2}
units.dma.counters: {load_bytes: 10259, load_cycles: 148, load_dram_requests: 84, store_bytes: 256, store_cycles: 4, store_dram_requests: 2}
units.dma.stalls: {dependency: 38, dram: 316, sram: 3}
units.fit: {idle: 511}
units.mac: {busy: 48, idle: 28}
units.mac.counters: {accumulator_bytes: 12288, borrowed_macs: 2952, decoded_mask_bits: 12288, dense_macs: 98304, dense_weight_bytes: 12288, effectual_macs: 25136, fp64_multiplies: 256, int32_adds: 25136, int8_multiplies: 25136, issued_macs: 49152, selection_steps: 5111808, tiles_mode2: 6, zero_point_adds: 28534}
units.mac.stalls: {activations: 9, dependency: 405, output: 12, weights: 9}
units.reduce: {idle: 511}
units.reduce.parts.drain: {idle: 511}
units.reduce.parts.fmac: {idle: 511}
units.reduce.parts.fsm1: {idle: 511}
units.reduce.parts.fsm2: {idle: 511}
units.reduce.parts.fsm3: {idle: 511}
units.reduce.parts.fsm4: {idle: 511}
units.sequencer: {busy: 16}
units.sequencer.counters: {instructions: 16}
units.sequencer.stalls: {engines: 495}
units.vector: {idle: 511}
memory.dram: {activates: 4, busy: 668, idle: 113, read_bursts: 163, read_bytes: 10259, row_hits: 163, same_bank_bursts: 6, turnarounds: 1, write_bursts: 4, write_bytes: 256}
memory.dram.bursts_by_channel: {'0': 167}
memory.dram.read_latency_cycles: {max: 532, min: 53, p50: 311, p90: 495, p99: 532}
memory.dram.stalls: {bus: 8, row: 22}
memory.dram.write_latency_cycles: {max: 33, min: 28, p50: 28, p90: 33, p99: 33}
memory.pools: {idle: 511}
memory.scratchpad: {bank_conflicts: 4, busy: 181, idle: 330, read_bytes: 10581, write_bytes: 10515}
memory.scratchpad.conflicts_by_bank: {'0': 1, '10': 1, '11': 1, '12': 1}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 2}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 2}
memory.scratchpad.read_latency_cycles: {max: 4, min: 2, p50: 2, p90: 2, p99: 4}
memory.scratchpad.write_latency_cycles: {max: 3, min: 2, p50: 2, p90: 2, p99: 3}
layers: {0_y: 0..511}
outputs: {y: a66673c739ee31b0}
