version: 1
cycles: 6247
units.cache: {busy: 1282, idle: 3635}
units.cache.counters: {bytes: 50176, hits: 262, merged_misses: 6, misses: 250}
units.cache.stalls: {dram: 1330}
units.decompress: {idle: 6247}
units.dma: {busy: 1870, idle: 2}
units.dma.counters: {gather_bytes: 35072, gather_cycles: 1173, gather_dram_requests: 250, gather_lookups: 512, gather_source_bytes: 32768, load_bytes: 20518, load_cycles: 204, load_dram_requests: 164, move_bytes: 16384, move_cycles: 198, store_bytes: 34816, store_cycles: 363, store_dram_requests: 272}
units.dma.stalls: {dependency: 485, dram: 3835, sram: 55}
units.fit: {busy: 377, idle: 2965}
units.fit.counters: {fp32_adds: 12240, fp32_multiplies: 16320, special: 16, split: 4080, table_access_bytes: 112608, table_bytes: 918}
units.fit.stalls: {dependency: 2292, pipeline: 433, scratchpad_read: 103, scratchpad_write: 77}
units.mac: {idle: 6247}
units.reduce: {busy: 348, idle: 2621}
units.reduce.counters: {buffer_bytes: 65536, discarded_words: 28, drained_rows: 32, entries: 512, fp32_adds: 11776, fp32_multiplies: 8192, hazards: 256, headers: 36, rounds: 288}
units.reduce.parts.drain: {busy: 100, idle: 5955}
units.reduce.parts.drain.stalls: {pipeline: 164, pools: 28}
units.reduce.parts.fmac: {busy: 276, idle: 5971}
units.reduce.parts.fsm1: {busy: 296, idle: 2621}
units.reduce.parts.fsm1.stalls: {dependency: 3234, drain: 96}
units.reduce.parts.fsm2: {busy: 288, idle: 5959}
units.reduce.parts.fsm3: {busy: 276, idle: 5947}
units.reduce.parts.fsm3.stalls: {vectors: 24}
units.reduce.parts.fsm4: {busy: 276, idle: 5919}
units.reduce.parts.fsm4.stalls: {pools: 4, sums: 48}
units.reduce.stalls: {dependency: 3234, drain: 40, pools: 4}
units.sequencer: {busy: 251}
units.sequencer.counters: {instructions: 280}
units.sequencer.stalls: {engines: 5996}
units.vector: {busy: 256, idle: 4984}
units.vector.counters: {buffered_bytes: 32768, elements: 4096, fp32_adds: 4096}
units.vector.stalls: {dependency: 719, pipeline: 93, scratchpad_read: 101, scratchpad_write: 94}
memory.dram: {activates: 16, busy: 4476, idle: 4350, precharges: 8, read_bursts: 575, read_bytes: 36518, refreshes: 1, row_hits: 1103, same_bank_bursts: 88, turnarounds: 29, write_bursts: 544, write_bytes: 34816}
memory.dram.bursts_by_channel: {'0': 1119}
memory.dram.read_latency_cycles: {max: 686, min: 27, p50: 31, p90: 50, p99: 83}
memory.dram.stalls: {bus: 425, refresh: 586, row: 78}
memory.dram.write_latency_cycles: {max: 708, min: 25, p50: 32, p90: 127, p99: 698}
memory.pools: {bank_conflicts: 146, busy: 860, idle: 5387, read_bytes: 88064, same_bank_requests: 62, write_bytes: 86272}
memory.pools.conflicts_by_bank: {'0': 26, '2': 30, '4': 34, '5': 6, '6': 46, '7': 4}
memory.pools.conflicts_by_requester.dma: {gather_to_pools: 10}
memory.pools.conflicts_by_requester.reduce.drain: {clears: 40, reads: 96}
memory.pools.read_latency_cycles: {max: 6, min: 1, p50: 1, p90: 1, p99: 6}
memory.pools.write_latency_cycles: {max: 4, min: 1, p50: 1, p90: 1, p99: 3}
memory.scratchpad: {bank_conflicts: 50, busy: 1522, idle: 4725, read_bytes: 85030, same_bank_requests: 2, write_bytes: 69670}
memory.scratchpad.conflicts_by_bank: {'0': 11, '1': 13, '10': 1, '11': 3, '12': 3, '14': 2, '15': 1, '2': 3, '3': 2, '4': 3, '5': 1, '7': 1, '8': 3, '9': 3}
memory.scratchpad.conflicts_by_requester.dma: {gather_indices: 1, load_to_scratchpad: 8, move_from_scratchpad: 4, move_to_scratchpad: 7, store_from_scratchpad: 7}
memory.scratchpad.conflicts_by_requester.fit: {read: 7, write: 7}
memory.scratchpad.conflicts_by_requester.vector: {read: 8, write: 1}
memory.scratchpad.read_latency_cycles: {max: 5, min: 2, p50: 2, p90: 4, p99: 4}
memory.scratchpad.write_latency_cycles: {max: 5, min: 2, p50: 2, p90: 3, p99: 4}
layers: {0_t: 0..1525, 1_bags: 1069..2934, 2_half: 2925..3489, 3_whole: 2926..4599, 4_u: 1369..4782, 5_y: 4437..6247}
outputs: {y: 9a412b2bf8dd8d2e}
