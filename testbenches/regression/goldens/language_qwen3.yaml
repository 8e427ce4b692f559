version: 1
cycles: 1553
units.decompress: {busy: 302, idle: 417}
units.decompress.counters: {decoded_bits: 130336, header_bytes: 108, mask_bytes: 1316, plain_bytes: 2688, records_two_stage: 137, records_two_stage_pairs: 55, tiles: 20, value_bytes: 12288}
units.decompress.stalls: {array: 344, dependency: 471, scratchpad: 19}
units.dma: {busy: 333, idle: 149}
units.dma.counters: {load_bytes: 18022, load_cycles: 309, load_dram_requests: 228, move_bytes: 128, move_cycles: 5, move_dram_requests: 2, store_bytes: 536, store_cycles: 19, store_dram_requests: 13}
units.dma.stalls: {dependency: 325, dram: 737, sram: 9}
units.fit: {busy: 139, idle: 907}
units.fit.counters: {direct: 96, fp32_adds: 768, fp32_multiplies: 928, reciprocal: 256, special: 8, split: 160, table_access_bytes: 20256, table_bytes: 918}
units.fit.stalls: {dependency: 413, pipeline: 64, scratchpad_read: 15, scratchpad_write: 15}
units.mac: {busy: 40, idle: 200}
units.mac.counters: {accumulator_bytes: 8496, bf16_multiplies: 11968, decoded_mask_bits: 20480, dense_macs: 21248, dense_weight_bytes: 21248, effectual_macs: 11968, finished_results: 128, fp32_adds: 12096, fp32_multiplies: 168, issued_macs: 40960, selection_steps: 5242880, skew_steps: 157850, tiles_dense: 8, tiles_mode1: 12}
units.mac.stalls: {activations: 39, adders: 30, dependency: 485, output: 410, weights: 349}
units.reduce: {idle: 1553}
units.reduce.parts.drain: {idle: 1553}
units.reduce.parts.fmac: {idle: 1553}
units.reduce.parts.fsm1: {idle: 1553}
units.reduce.parts.fsm2: {idle: 1553}
units.reduce.parts.fsm3: {idle: 1553}
units.reduce.parts.fsm4: {idle: 1553}
units.sequencer: {busy: 124}
units.sequencer.counters: {instructions: 128}
units.sequencer.stalls: {engines: 1429}
units.vector: {busy: 236, idle: 78}
units.vector.counters: {buffered_bytes: 12584, divides: 198, elements: 1796, fp32_adds: 1106, fp32_multiplies: 1312, int32_adds: 1600, int32_multiplies: 100}
units.vector.stalls: {dependency: 898, pipeline: 102, scratchpad_read: 139, scratchpad_write: 100}
memory.dram: {activates: 8, busy: 1504, idle: 916, read_bursts: 360, read_bytes: 18150, row_hits: 368, same_bank_bursts: 13, turnarounds: 3, write_bursts: 16, write_bytes: 536}
memory.dram.bursts_by_channel: {'0': 376}
memory.dram.read_latency_cycles: {max: 526, min: 27, p50: 190, p90: 469, p99: 512}
memory.dram.stalls: {bus: 23, row: 22}
memory.dram.write_latency_cycles: {max: 42, min: 21, p50: 32, p90: 39, p99: 42}
memory.pools: {idle: 1553}
memory.scratchpad: {bank_conflicts: 126, busy: 761, idle: 792, read_bytes: 31078, same_bank_requests: 9, write_bytes: 25070}
memory.scratchpad.conflicts_by_bank: {'0': 18, '1': 9, '10': 11, '11': 5, '12': 7, '13': 2, '14': 8, '15': 5, '2': 10, '3': 11, '4': 5, '5': 8, '6': 6, '7': 9, '8': 8, '9': 4}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 53}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 31, store_from_scratchpad: 5}
memory.scratchpad.conflicts_by_requester.fit: {read: 3, write: 3}
memory.scratchpad.conflicts_by_requester.mac: {results: 3}
memory.scratchpad.conflicts_by_requester.vector: {read: 23, write: 5}
memory.scratchpad.read_latency_cycles: {max: 5, min: 2, p50: 2, p90: 4, p99: 4}
memory.scratchpad.write_latency_cycles: {max: 6, min: 2, p50: 2, p90: 3, p99: 5}
layers.0_pass0: {embedding: 0..185}
layers.1_pass0.block0: {norm1: 1..228}
layers.2_pass0.block0: {query: 2..278}
layers.3_pass0.block0.query: {heads: 278..278}
layers.4_pass0.block0.query: {norm: 14..330}
layers.5_pass0.block0.query: {rope: 185..373}
layers.6_pass0.block0: {key: 3..280}
layers.7_pass0.block0.key: {heads: 280..280}
layers.8_pass0.block0.key: {norm: 186..390}
layers.9_pass0.block0.key: {rope: 390..417}
layers.10_pass0.block0: {keys: 417..456}
layers.11_pass0.block0: {value: 4..282}
layers.12_pass0.block0.value: {heads: 282..282}
layers.13_pass0.block0: {values: 418..466}
layers.14_pass0.block0: {attention: 357..1055}
layers.15_pass0.block0.attention: {rows: 1055..1055}
layers.16_pass0.block0: {projection: 687..1106}
layers.17_pass0.block0: {attended: 687..1106}
layers.18_pass0.block0: {norm2: 703..1149}
layers.19_pass0.block0: {gate: 720..1201}
layers.20_pass0.block0: {up: 731..1208}
layers.21_pass0.block0: {activation: 1199..1257}
layers.22_pass0.block0: {gated: 1199..1257}
layers.23_pass0.block0: {down: 771..1339}
layers.24_pass0.block0: {fed: 771..1339}
layers.25_pass0: {norm: 782..1382}
layers.26_pass0: {head: 797..1468}
layers.27_pass0: {token: 842..1553}
layers.28_pass0.token: {part: 1553..1553}
layers.29_pass0.tokens: {joined: 1553..1553}
layers: {30_tokens: 1553..1553, 33_logits: 1468..1468}
layers.31_pass0.head: {part: 1468..1468}
layers.32_pass0.logits: {joined: 1468..1468}
outputs: {tokens: b814577f6dbb7bd5, logits: cdf93de57fedebec}
