version: 1
cycles: 428
units.decompress: {busy: 54, idle: 68}
units.decompress.counters: {decoded_bits: 36864, header_bytes: 411, mask_bytes: 1536, records_bitmask: 48, tiles: 3, value_bytes: 3072}
units.decompress.stalls: {dependency: 297, scratchpad: 9}
units.dma: {busy: 135, idle: 2}
units.dma.counters: {load_bytes: 8252, load_cycles: 131, load_dram_requests: 69, store_bytes: 256, store_cycles: 4, store_dram_requests: 2}
units.dma.stalls: {dependency: 30, dram: 258, sram: 3}
units.fit: {idle: 428}
units.mac: {busy: 24, idle: 28}
units.mac.counters: {accumulator_bytes: 6144, borrowed_macs: 144, decoded_mask_bits: 12288, dense_macs: 98304, dense_weight_bytes: 12288, effectual_macs: 19568, fp64_multiplies: 256, int32_adds: 19568, int8_multiplies: 19568, issued_macs: 24576, selection_steps: 4718592, tiles_mode4: 3, zero_point_adds: 22270}
units.mac.stalls: {activations: 9, dependency: 346, output: 12, weights: 9}
units.reduce: {idle: 428}
units.reduce.parts.drain: {idle: 428}
units.reduce.parts.fmac: {idle: 428}
units.reduce.parts.fsm1: {idle: 428}
units.reduce.parts.fsm2: {idle: 428}
units.reduce.parts.fsm3: {idle: 428}
units.reduce.parts.fsm4: {idle: 428}
units.sequencer: {busy: 16}
units.sequencer.counters: {instructions: 16}
units.sequencer.stalls: {engines: 412}
units.vector: {idle: 428}
memory.dram: {activates: 4, busy: 548, idle: 101, read_bursts: 133, read_bytes: 8252, row_hits: 133, same_bank_bursts: 3, turnarounds: 1, write_bursts: 4, write_bytes: 256}
memory.dram.bursts_by_channel: {'0': 137}
memory.dram.read_latency_cycles: {max: 477, min: 53, p50: 269, p90: 450, p99: 477}
memory.dram.stalls: {bus: 8, row: 22}
memory.dram.write_latency_cycles: {max: 33, min: 27, p50: 27, p90: 33, p99: 33}
memory.pools: {idle: 428}
memory.scratchpad: {bank_conflicts: 1, busy: 135, idle: 293, read_bytes: 8574, write_bytes: 8508}
memory.scratchpad.conflicts_by_bank: {'15': 1}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 1}
memory.scratchpad.read_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
memory.scratchpad.write_latency_cycles: {max: 3, min: 2, p50: 2, p90: 2, p99: 3}
layers: {0_y: 0..428}
outputs: {y: f07661d506ed3136}
