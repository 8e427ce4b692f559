version: 1
cycles: 247
units.decompress: {busy: 15, idle: 140}
units.decompress.counters: {decoded_bits: 8704, header_bytes: 9, mask_bytes: 64, records_two_stage_pairs: 16, tiles: 1, value_bytes: 1024}
units.decompress.stalls: {dependency: 89, scratchpad: 3}
units.dma: {busy: 39, idle: 2}
units.dma.counters: {gather_bytes: 576, gather_cycles: 7, gather_dram_requests: 4, gather_lookups: 4, gather_source_bytes: 48, load_bytes: 1157, load_cycles: 26, load_dram_requests: 13, move_bytes: 48, move_cycles: 4, store_bytes: 32, store_cycles: 2, store_dram_requests: 1}
units.dma.stalls: {dependency: 107, dram: 90, sram: 9}
units.fit: {idle: 247}
units.mac: {busy: 4, idle: 23}
units.mac.counters: {accumulator_bytes: 544, bf16_multiplies: 24, decoded_mask_bits: 1024, dense_macs: 24, dense_weight_bytes: 12, effectual_macs: 24, fp32_adds: 32, issued_macs: 4096, selection_steps: 524288, skew_steps: 24, tiles_mode1: 1}
units.mac.stalls: {activations: 3, dependency: 174, output: 43}
units.reduce: {busy: 28, idle: 94}
units.reduce.counters: {buffer_bytes: 512, discarded_words: 7, drained_rows: 4, entries: 4, fp32_adds: 512, fp32_multiplies: 64, headers: 5, rounds: 8}
units.reduce.parts.drain: {busy: 12, idle: 227}
units.reduce.parts.drain.stalls: {pipeline: 7, pools: 1}
units.reduce.parts.fmac: {busy: 5, idle: 242}
units.reduce.parts.fsm1: {busy: 10, idle: 94}
units.reduce.parts.fsm1.stalls: {dependency: 116, drain: 27}
units.reduce.parts.fsm2: {busy: 8, idle: 239}
units.reduce.parts.fsm3: {busy: 5, idle: 236}
units.reduce.parts.fsm3.stalls: {vectors: 6}
units.reduce.parts.fsm4: {busy: 5, idle: 229}
units.reduce.parts.fsm4.stalls: {pools: 1, sums: 12}
units.reduce.stalls: {dependency: 116, drain: 9}
units.sequencer: {busy: 12}
units.sequencer.counters: {instructions: 12}
units.sequencer.stalls: {engines: 235}
units.vector: {busy: 1, idle: 75}
units.vector.counters: {buffered_bytes: 72, elements: 12}
units.vector.stalls: {dependency: 162, pipeline: 3, scratchpad_read: 3, scratchpad_write: 3}
memory.dram: {activates: 4, busy: 108, idle: 233, read_bursts: 26, read_bytes: 1205, row_hits: 23, same_bank_bursts: 5, turnarounds: 1, write_bursts: 1, write_bytes: 32}
memory.dram.bursts_by_channel: {'0': 27}
memory.dram.read_latency_cycles: {max: 127, min: 49, p50: 81, p90: 120, p99: 127}
memory.dram.stalls: {bus: 28, row: 23}
memory.dram.write_latency_cycles: {max: 21, min: 21, p50: 21, p90: 21, p99: 21}
memory.pools: {busy: 34, idle: 213, read_bytes: 3376, same_bank_requests: 6, write_bytes: 3136}
memory.pools.read_latency_cycles: {max: 5, min: 1, p50: 1, p90: 3, p99: 5}
memory.pools.write_latency_cycles: {max: 2, min: 1, p50: 1, p90: 2, p99: 2}
memory.scratchpad: {bank_conflicts: 3, busy: 37, idle: 210, read_bytes: 1261, write_bytes: 1261}
memory.scratchpad.conflicts_by_bank: {'3': 3}
memory.scratchpad.conflicts_by_requester.dma: {move_to_scratchpad: 3}
memory.scratchpad.read_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
memory.scratchpad.write_latency_cycles: {max: 4, min: 2, p50: 2, p90: 3, p99: 4}
layers: {0_h: 0..165, 1_y: 3..247}
outputs: {y: 1f2c18ee84294936}
