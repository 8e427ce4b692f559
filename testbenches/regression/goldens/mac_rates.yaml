version: 1
cycles: 1157
units.decompress: {busy: 191, idle: 51}
units.decompress.counters: {decoded_bits: 163840, header_bytes: 108, records_dense: 192, tiles: 12, value_bytes: 20480}
units.decompress.stalls: {dependency: 897, scratchpad: 18}
units.dma: {busy: 272, idle: 2}
units.dma.counters: {load_bytes: 23148, load_cycles: 250, load_dram_requests: 186, store_bytes: 2304, store_cycles: 26, store_dram_requests: 18}
units.dma.stalls: {dependency: 65, dram: 815, sram: 3}
units.fit: {idle: 1157}
units.mac: {busy: 72, idle: 28}
units.mac.counters: {accumulator_bytes: 18432, decoded_mask_bits: 12288, dense_macs: 147456, dense_weight_bytes: 20480, effectual_macs: 147456, fp32_adds: 16384, fp8_multiplies: 16384, int32_adds: 131072, int4_multiplies: 65536, int8_multiplies: 65536, issued_macs: 147456, selection_steps: 9437184, tiles_dense: 12}
units.mac.stalls: {activations: 27, dependency: 801, output: 29, weights: 200}
units.reduce: {idle: 1157}
units.reduce.parts.drain: {idle: 1157}
units.reduce.parts.fmac: {idle: 1157}
units.reduce.parts.fsm1: {idle: 1157}
units.reduce.parts.fsm2: {idle: 1157}
units.reduce.parts.fsm3: {idle: 1157}
units.reduce.parts.fsm4: {idle: 1157}
units.sequencer: {busy: 25}
units.sequencer.counters: {instructions: 25}
units.sequencer.stalls: {engines: 1132}
units.vector: {idle: 1157}
memory.dram: {activates: 4, busy: 1608, idle: 159, read_bursts: 366, read_bytes: 23148, row_hits: 398, same_bank_bursts: 7, turnarounds: 3, write_bursts: 36, write_bytes: 2304}
memory.dram.bursts_by_channel: {'0': 402}
memory.dram.read_latency_cycles: {max: 713, min: 53, p50: 444, p90: 582, p99: 699}
memory.dram.stalls: {bus: 47, row: 22}
memory.dram.write_latency_cycles: {max: 613, min: 27, p50: 405, p90: 601, p99: 613}
memory.pools: {idle: 1157}
memory.scratchpad: {bank_conflicts: 3, busy: 410, idle: 747, read_bytes: 27500, same_bank_requests: 1, write_bytes: 25452}
memory.scratchpad.conflicts_by_bank: {'5': 1, '6': 2}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 1}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 1}
memory.scratchpad.conflicts_by_requester.mac: {results: 1}
memory.scratchpad.read_latency_cycles: {max: 3, min: 2, p50: 2, p90: 2, p99: 3}
memory.scratchpad.write_latency_cycles: {max: 3, min: 2, p50: 2, p90: 2, p99: 3}
layers: {0_a: 0..913, 1_b: 43..953, 2_c: 122..1157}
outputs: {a: e8c8d0666206203d, b: 688f889a3e5f254a, c: 9053dd166467b386}
