version: 1
cycles: 223
units.decompress: {idle: 223}
units.dma: {busy: 46, idle: 2}
units.dma.counters: {gather_bytes: 2368, gather_cycles: 38, gather_dram_requests: 32, gather_lookups: 32, gather_scaled_values: 512, gather_source_bytes: 512, gather_widened_values: 512, load_bytes: 148, load_cycles: 4, load_dram_requests: 2, store_bytes: 256, store_cycles: 4, store_dram_requests: 2}
units.dma.stalls: {dependency: 54, dram: 117, sram: 4}
units.fit: {idle: 223}
units.mac: {idle: 223}
units.reduce: {busy: 40, idle: 27}
units.reduce.counters: {buffer_bytes: 4096, discarded_words: 7, drained_rows: 4, entries: 32, fp32_adds: 960, fp32_multiplies: 512, headers: 5, rounds: 22}
units.reduce.parts.drain: {busy: 13, idle: 196}
units.reduce.parts.drain.stalls: {pipeline: 9, pools: 5}
units.reduce.parts.fmac: {busy: 19, idle: 204}
units.reduce.parts.fsm1: {busy: 24, idle: 27}
units.reduce.parts.fsm1.stalls: {dependency: 148, drain: 24}
units.reduce.parts.fsm2: {busy: 22, idle: 201}
units.reduce.parts.fsm3: {busy: 19, idle: 198}
units.reduce.parts.fsm3.stalls: {vectors: 6}
units.reduce.parts.fsm4: {busy: 19, idle: 191}
units.reduce.parts.fsm4.stalls: {pools: 1, sums: 12}
units.reduce.stalls: {dependency: 148, drain: 8}
units.sequencer: {busy: 5}
units.sequencer.counters: {instructions: 5}
units.sequencer.stalls: {engines: 218}
units.vector: {idle: 223}
memory.dram: {activates: 4, busy: 156, idle: 169, read_bursts: 35, read_bytes: 660, row_hits: 35, same_bank_bursts: 8, turnarounds: 1, write_bursts: 4, write_bytes: 256}
memory.dram.bursts_by_channel: {'0': 39}
memory.dram.read_latency_cycles: {max: 133, min: 27, p50: 75, p90: 123, p99: 133}
memory.dram.stalls: {bus: 4, row: 24}
memory.dram.write_latency_cycles: {max: 32, min: 25, p50: 25, p90: 32, p99: 32}
memory.pools: {bank_conflicts: 8, busy: 65, idle: 158, read_bytes: 7168, same_bank_requests: 6, write_bytes: 6720}
memory.pools.conflicts_by_bank: {'0': 3, '2': 3, '4': 1, '6': 1}
memory.pools.conflicts_by_requester.reduce.drain: {clears: 5, reads: 3}
memory.pools.read_latency_cycles: {max: 5, min: 1, p50: 1, p90: 1, p99: 5}
memory.pools.write_latency_cycles: {max: 5, min: 1, p50: 1, p90: 1, p99: 5}
memory.scratchpad: {busy: 4, idle: 219, read_bytes: 148, write_bytes: 148}
memory.scratchpad.read_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
memory.scratchpad.write_latency_cycles: {max: 2, min: 2, p50: 2, p90: 2, p99: 2}
layers: {0_y: 0..223}
outputs: {y: 02a1295d989b27b6}
