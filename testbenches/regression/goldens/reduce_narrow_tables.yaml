version: 1
cycles: 1006
units.decompress: {idle: 1006}
units.dma: {busy: 429, idle: 2}
units.dma.counters: {gather_bytes: 34752, gather_cycles: 373, gather_dram_requests: 162, gather_lookups: 162, gather_scaled_values: 2160, gather_source_bytes: 8046, gather_widened_values: 6480, load_bytes: 732, load_cycles: 18, load_dram_requests: 9, move_bytes: 2880, move_cycles: 42, store_bytes: 2880, store_cycles: 33, store_dram_requests: 24}
units.dma.stalls: {dependency: 90, dram: 474, sram: 11}
units.fit: {idle: 1006}
units.mac: {idle: 1006}
units.reduce: {busy: 333, idle: 74}
units.reduce.counters: {buffer_bytes: 62208, discarded_words: 21, drained_rows: 54, entries: 486, fp32_adds: 13824, fp32_multiplies: 7776, hazards: 54, headers: 57, rounds: 282}
units.reduce.parts.drain: {busy: 141, idle: 709}
units.reduce.parts.drain.stalls: {pipeline: 138, pools: 18}
units.reduce.parts.fmac: {busy: 273, idle: 733}
units.reduce.parts.fsm1: {busy: 288, idle: 74}
units.reduce.parts.fsm1.stalls: {dependency: 572, drain: 72}
units.reduce.parts.fsm2: {busy: 282, idle: 724}
units.reduce.parts.fsm3: {busy: 273, idle: 715}
units.reduce.parts.fsm3.stalls: {vectors: 18}
units.reduce.parts.fsm4: {busy: 273, idle: 694}
units.reduce.parts.fsm4.stalls: {pools: 3, sums: 36}
units.reduce.stalls: {dependency: 572, drain: 27}
units.sequencer: {busy: 18}
units.sequencer.counters: {instructions: 18}
units.sequencer.stalls: {engines: 988}
units.vector: {idle: 1006}
memory.dram: {activates: 8, busy: 1304, idle: 231, read_bursts: 281, read_bytes: 8778, row_hits: 318, same_bank_bursts: 89, turnarounds: 1, write_bursts: 45, write_bytes: 2880}
memory.dram.bursts_by_channel: {'0': 326}
memory.dram.read_latency_cycles: {max: 644, min: 28, p50: 343, p90: 505, p99: 642}
memory.dram.stalls: {bus: 39, row: 22}
memory.dram.write_latency_cycles: {max: 525, min: 25, p50: 95, p90: 512, p99: 525}
memory.pools: {bank_conflicts: 266, busy: 597, idle: 409, read_bytes: 97728, same_bank_requests: 107, write_bytes: 96960}
memory.pools.conflicts_by_bank: {'0': 42, '1': 2, '2': 43, '3': 14, '4': 49, '5': 12, '6': 79, '7': 25}
memory.pools.conflicts_by_requester.dma: {gather_to_pools: 47}
memory.pools.conflicts_by_requester.reduce.drain: {clears: 60, reads: 153, results: 6}
memory.pools.read_latency_cycles: {max: 6, min: 1, p50: 1, p90: 1, p99: 6}
memory.pools.write_latency_cycles: {max: 6, min: 1, p50: 1, p90: 3, p99: 4}
memory.scratchpad: {busy: 79, idle: 927, read_bytes: 3612, write_bytes: 3612}
memory.scratchpad.read_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
memory.scratchpad.write_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
layers: {0_a: 0..813, 1_b: 2..848, 2_c: 5..1006}
outputs: {a: 5c958f52ee2bb61a, b: de8cbe8f278c3fca, c: c3f94fa3bce447b3}
