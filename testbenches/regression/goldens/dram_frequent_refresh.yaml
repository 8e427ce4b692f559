version: 1
cycles: 2445
units.decompress: {idle: 2445}
units.dma: {busy: 830, idle: 2}
units.dma.counters: {gather_bytes: 76160, gather_cycles: 712, gather_dram_requests: 270, gather_lookups: 486, gather_source_bytes: 46656, load_bytes: 4276, load_cycles: 79, load_dram_requests: 42, move_bytes: 8928, move_cycles: 102, store_bytes: 8928, store_cycles: 77, store_dram_requests: 71}
units.dma.stalls: {dependency: 362, dram: 1197, sram: 54}
units.fit: {idle: 2445}
units.mac: {idle: 2445}
units.reduce: {busy: 815, idle: 145}
units.reduce.counters: {buffer_bytes: 124416, discarded_words: 40, drained_rows: 186, entries: 972, fp32_adds: 36384, fp32_multiplies: 15552, hazards: 386, headers: 218, rounds: 615}
units.reduce.parts.drain: {busy: 330, idle: 1791}
units.reduce.parts.drain.stalls: {pipeline: 287, pools: 37}
units.reduce.parts.fmac: {busy: 605, idle: 1707}
units.reduce.parts.fmac.stalls: {fsm4: 133}
units.reduce.parts.fsm1: {busy: 623, idle: 145}
units.reduce.parts.fsm1.stalls: {dependency: 1443, drain: 115, fsm2: 119}
units.reduce.parts.fsm2: {busy: 623, idle: 1704}
units.reduce.parts.fsm2.stalls: {fsm3: 118}
units.reduce.parts.fsm3: {busy: 605, idle: 1690}
units.reduce.parts.fsm3.stalls: {fmac: 132, vectors: 18}
units.reduce.parts.fsm4: {busy: 605, idle: 1652}
units.reduce.parts.fsm4.stalls: {drain: 145, pools: 7, sums: 36}
units.reduce.stalls: {dependency: 1443, drain: 38, pools: 4}
units.sequencer: {busy: 25}
units.sequencer.counters: {instructions: 26}
units.sequencer.stalls: {engines: 2420}
units.vector: {idle: 2445}
memory.dram: {activates: 22, busy: 1386, idle: 441, lopsided_bursts: 36, precharges: 16, read_bursts: 951, read_bytes: 30196, refreshes: 21, row_hits: 1208, same_bank_bursts: 116, turnarounds: 2, write_bursts: 279, write_bytes: 8928}
memory.dram.bursts_by_channel: {'0': 669, '1': 561}
memory.dram.read_latency_cycles: {max: 370, min: 42, p50: 88, p90: 252, p99: 337}
memory.dram.stalls: {bus: 53, refresh: 33, row: 43}
memory.dram.write_latency_cycles: {max: 250, min: 41, p50: 149, p90: 228, p99: 250}
memory.pools: {bank_conflicts: 751, busy: 1352, idle: 1093, read_bytes: 245088, same_bank_requests: 404, write_bytes: 245504}
memory.pools.conflicts_by_bank: {'0': 111, '1': 63, '2': 116, '3': 79, '4': 117, '5': 65, '6': 129, '7': 71}
memory.pools.conflicts_by_requester.dma: {gather_to_pools: 165, move_from_pools: 3}
memory.pools.conflicts_by_requester.reduce.drain: {clears: 256, reads: 302, results: 23}
memory.pools.conflicts_by_requester.reduce.fsm1: {stream: 2}
memory.pools.read_latency_cycles: {max: 15, min: 1, p50: 1, p90: 4, p99: 13}
memory.pools.write_latency_cycles: {max: 15, min: 1, p50: 1, p90: 5, p99: 12}
memory.scratchpad: {bank_conflicts: 2, busy: 372, idle: 2073, read_bytes: 33940, same_bank_requests: 1, write_bytes: 13204}
memory.scratchpad.conflicts_by_bank: {'3': 1, '8': 1}
memory.scratchpad.conflicts_by_requester.dma: {gather_from_scratchpad: 1, gather_indices: 1}
memory.scratchpad.read_latency_cycles: {max: 6, min: 2, p50: 4, p90: 5, p99: 5}
memory.scratchpad.write_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
layers: {0_near: 0..2183, 1_y: 25..2445}
outputs: {near: 0083325e25cb58e0, y: b0025d6ccaad6fe7}
