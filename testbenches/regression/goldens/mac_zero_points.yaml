version: 1
cycles: 440
units.decompress: {busy: 50, idle: 61}
units.decompress.counters: {decoded_bits: 35200, header_bytes: 283, mask_bytes: 1584, records_bitmask: 40, records_two_stage: 7, records_two_stage_pairs: 1, tiles: 3, value_bytes: 2816}
units.decompress.stalls: {dependency: 320, scratchpad: 9}
units.dma: {busy: 141, idle: 2}
units.dma.counters: {load_bytes: 8172, load_cycles: 137, load_dram_requests: 74, store_bytes: 256, store_cycles: 4, store_dram_requests: 2}
units.dma.stalls: {dependency: 30, dram: 264, sram: 3}
units.fit: {idle: 440}
units.mac: {busy: 24, idle: 28}
units.mac.counters: {accumulator_bytes: 6144, borrowed_macs: 1272, decoded_mask_bits: 12288, dense_macs: 98304, dense_weight_bytes: 12288, effectual_macs: 17792, fp64_multiplies: 256, int32_adds: 17792, int8_multiplies: 17792, issued_macs: 24576, selection_steps: 4849664, tiles_mode3: 1, tiles_mode4: 1, tiles_mode5: 1, zero_point_adds: 20272}
units.mac.stalls: {activations: 11, dependency: 356, output: 12, weights: 9}
units.reduce: {idle: 440}
units.reduce.parts.drain: {idle: 440}
units.reduce.parts.fmac: {idle: 440}
units.reduce.parts.fsm1: {idle: 440}
units.reduce.parts.fsm2: {idle: 440}
units.reduce.parts.fsm3: {idle: 440}
units.reduce.parts.fsm4: {idle: 440}
units.sequencer: {busy: 16}
units.sequencer.counters: {instructions: 16}
units.sequencer.stalls: {engines: 424}
units.vector: {idle: 440}
memory.dram: {activates: 4, busy: 560, idle: 100, read_bursts: 136, read_bytes: 8172, row_hits: 136, same_bank_bursts: 5, turnarounds: 1, write_bursts: 4, write_bytes: 256}
memory.dram.bursts_by_channel: {'0': 140}
memory.dram.read_latency_cycles: {max: 484, min: 53, p50: 273, p90: 451, p99: 484}
memory.dram.stalls: {bus: 16, row: 22}
memory.dram.write_latency_cycles: {max: 33, min: 27, p50: 27, p90: 33, p99: 33}
memory.pools: {idle: 440}
memory.scratchpad: {bank_conflicts: 12, busy: 137, idle: 303, read_bytes: 8238, same_bank_requests: 1, write_bytes: 8428}
memory.scratchpad.conflicts_by_bank: {'0': 1, '10': 1, '12': 1, '13': 2, '14': 1, '15': 2, '2': 1, '4': 1, '6': 1, '9': 1}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 6}
memory.scratchpad.conflicts_by_requester.mac: {activations: 6}
memory.scratchpad.read_latency_cycles: {max: 3, min: 2, p50: 2, p90: 3, p99: 3}
memory.scratchpad.write_latency_cycles: {max: 5, min: 2, p50: 2, p90: 2, p99: 5}
layers: {0_y: 0..440}
outputs: {y: efa272c51131278c}
