version: 1
cycles: 3026
units.decompress: {busy: 421, idle: 191}
units.decompress.counters: {decoded_bits: 196608, header_bytes: 576, records_dense: 192, tiles: 96, value_bytes: 24576}
units.decompress.stalls: {array: 1135, dependency: 1197, scratchpad: 82}
units.dma: {busy: 763, idle: 2}
units.dma.counters: {load_bytes: 35152, load_cycles: 710, load_dram_requests: 394, store_bytes: 960, store_cycles: 66, store_dram_requests: 60}
units.dma.stalls: {dependency: 797, dram: 1434, sram: 30}
units.fit: {idle: 3026}
units.mac: {busy: 960, idle: 43}
units.mac.counters: {accumulator_bytes: 30720, bf16_multiplies: 120000, decoded_mask_bits: 12288, dense_macs: 120000, dense_weight_bytes: 24000, effectual_macs: 120000, finished_results: 720, fp32_adds: 120720, issued_macs: 122880, selection_steps: 15728640, skew_steps: 1831200, tiles_dense: 96}
units.mac.stalls: {activations: 28, adders: 1496, dependency: 356, output: 143}
units.reduce: {idle: 3026}
units.reduce.parts.drain: {idle: 3026}
units.reduce.parts.fmac: {idle: 3026}
units.reduce.parts.fsm1: {idle: 3026}
units.reduce.parts.fsm2: {idle: 3026}
units.reduce.parts.fsm3: {idle: 3026}
units.reduce.parts.fsm4: {idle: 3026}
units.sequencer: {busy: 154}
units.sequencer.counters: {instructions: 158}
units.sequencer.stalls: {engines: 2872}
units.vector: {idle: 3026}
memory.dram: {activates: 8, busy: 2876, idle: 1853, read_bursts: 659, read_bytes: 35152, row_hits: 711, same_bank_bursts: 17, turnarounds: 3, write_bursts: 60, write_bytes: 960}
memory.dram.bursts_by_channel: {'0': 719}
memory.dram.read_latency_cycles: {max: 377, min: 27, p50: 85, p90: 210, p99: 362}
memory.dram.stalls: {bus: 33, row: 41}
memory.dram.write_latency_cycles: {max: 238, min: 21, p50: 42, p90: 212, p99: 238}
memory.pools: {idle: 3026}
memory.scratchpad: {bank_conflicts: 110, busy: 1613, idle: 1413, read_bytes: 88992, same_bank_requests: 21, write_bytes: 38992}
memory.scratchpad.conflicts_by_bank: {'0': 9, '1': 3, '10': 1, '11': 14, '12': 10, '13': 3, '14': 4, '15': 2, '2': 5, '3': 3, '4': 14, '5': 8, '6': 9, '7': 6, '8': 13, '9': 6}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 3}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 24, store_from_scratchpad: 30}
memory.scratchpad.conflicts_by_requester.mac: {activations: 17, residuals: 18, results: 18}
memory.scratchpad.read_latency_cycles: {max: 5, min: 2, p50: 2, p90: 2, p99: 4}
memory.scratchpad.write_latency_cycles: {max: 4, min: 2, p50: 2, p90: 2, p99: 3}
layers: {0_y: 0..3026}
outputs: {y: d45efbc46115b795}
