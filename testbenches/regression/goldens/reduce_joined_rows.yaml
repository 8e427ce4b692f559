version: 1
cycles: 184
units.decompress: {idle: 184}
units.dma: {busy: 25, idle: 4}
units.dma.counters: {gather_bytes: 832, gather_cycles: 9, gather_dram_requests: 6, gather_lookups: 6, gather_scaled_values: 48, gather_source_bytes: 48, gather_widened_values: 48, load_bytes: 52, load_cycles: 4, load_dram_requests: 2, move_bytes: 192, move_cycles: 5, store_bytes: 384, store_cycles: 7, store_dram_requests: 6}
units.dma.stalls: {dependency: 47, dram: 100, sram: 8}
units.fit: {idle: 184}
units.mac: {idle: 184}
units.reduce: {busy: 33, idle: 43}
units.reduce.counters: {buffer_bytes: 768, discarded_words: 7, drained_rows: 6, entries: 6, fp32_adds: 768, fp32_multiplies: 96, headers: 7, rounds: 10}
units.reduce.parts.drain: {busy: 17, idle: 160}
units.reduce.parts.drain.stalls: {pipeline: 6, pools: 1}
units.reduce.parts.fmac: {busy: 7, idle: 177}
units.reduce.parts.fsm1: {busy: 12, idle: 43}
units.reduce.parts.fsm1.stalls: {dependency: 100, drain: 29}
units.reduce.parts.fsm2: {busy: 10, idle: 174}
units.reduce.parts.fsm3: {busy: 7, idle: 171}
units.reduce.parts.fsm3.stalls: {vectors: 6}
units.reduce.parts.fsm4: {busy: 7, idle: 164}
units.reduce.parts.fsm4.stalls: {pools: 1, sums: 12}
units.reduce.stalls: {dependency: 100, drain: 8}
units.sequencer: {busy: 7}
units.sequencer.counters: {instructions: 7}
units.sequencer.stalls: {engines: 177}
units.vector: {idle: 184}
memory.dram: {activates: 4, busy: 56, idle: 176, read_bursts: 8, read_bytes: 100, row_hits: 10, same_bank_bursts: 1, turnarounds: 1, write_bursts: 6, write_bytes: 384}
memory.dram.bursts_by_channel: {'0': 14}
memory.dram.read_latency_cycles: {max: 78, min: 49, p50: 55, p90: 78, p99: 78}
memory.dram.stalls: {bus: 16, row: 44}
memory.dram.write_latency_cycles: {max: 37, min: 21, p50: 29, p90: 37, p99: 37}
memory.pools: {busy: 43, idle: 141, read_bytes: 4928, same_bank_requests: 10, write_bytes: 4672}
memory.pools.read_latency_cycles: {max: 7, min: 1, p50: 1, p90: 5, p99: 7}
memory.pools.write_latency_cycles: {max: 2, min: 1, p50: 1, p90: 2, p99: 2}
memory.scratchpad: {bank_conflicts: 1, busy: 11, idle: 173, read_bytes: 436, write_bytes: 244}
memory.scratchpad.conflicts_by_bank: {'2': 1}
memory.scratchpad.conflicts_by_requester.dma: {move_to_scratchpad: 1}
memory.scratchpad.read_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
memory.scratchpad.write_latency_cycles: {max: 3, min: 2, p50: 2, p90: 3, p99: 3}
layers: {0_rows: 0..153, 1_y: 153..184}
outputs: {y: b87af636cfb9f0bf}
