version: 1
cycles: 3138
units.decompress: {busy: 658, idle: 236}
units.decompress.counters: {decoded_bits: 430816, header_bytes: 234, mask_bytes: 28, plain_bytes: 1024, records_dense: 409, records_two_stage_pairs: 7, tiles: 42, value_bytes: 52800}
units.decompress.stalls: {array: 577, dependency: 1612, scratchpad: 55}
units.dma: {busy: 767, idle: 129}
units.dma.counters: {load_bytes: 59076, load_cycles: 715, load_dram_requests: 516, move_bytes: 256, move_cycles: 7, move_dram_requests: 4, store_bytes: 1228, store_cycles: 49, store_dram_requests: 67}
units.dma.stalls: {dependency: 191, dram: 2039, sram: 12}
units.fit: {busy: 193, idle: 1805}
units.fit.counters: {direct: 336, fp32_adds: 3216, fp32_multiplies: 4976, reciprocal: 1072, special: 80, split: 736, table_access_bytes: 38400, table_bytes: 918}
units.fit.stalls: {dependency: 822, pipeline: 218, scratchpad_read: 58, scratchpad_write: 42}
units.mac: {busy: 162, idle: 94}
units.mac.counters: {accumulator_bytes: 34760, bf16_multiplies: 101952, decoded_mask_bits: 43008, dense_macs: 101952, dense_weight_bytes: 53376, effectual_macs: 101952, finished_results: 512, fp32_adds: 104768, fp32_multiplies: 128, issued_macs: 165888, selection_steps: 21233664, skew_steps: 1553632, tiles_dense: 42}
units.mac.stalls: {activations: 88, adders: 85, dependency: 1380, output: 735, weights: 594}
units.reduce: {idle: 3138}
units.reduce.parts.drain: {idle: 3138}
units.reduce.parts.fmac: {idle: 3138}
units.reduce.parts.fsm1: {idle: 3138}
units.reduce.parts.fsm2: {idle: 3138}
units.reduce.parts.fsm3: {idle: 3138}
units.reduce.parts.fsm4: {idle: 3138}
units.sequencer: {busy: 246}
units.sequencer.counters: {instructions: 257}
units.sequencer.stalls: {engines: 2892}
units.vector: {busy: 646, idle: 268}
units.vector.counters: {buffered_bytes: 41224, divides: 1332, elements: 5238, fp32_adds: 6865, fp32_multiplies: 6240, int32_adds: 800, int32_multiplies: 50}
units.vector.stalls: {dependency: 1620, pipeline: 186, scratchpad_read: 226, scratchpad_write: 192}
memory.dram: {activates: 16, busy: 4164, idle: 666, read_bursts: 972, read_bytes: 59332, row_hits: 1025, same_bank_bursts: 35, turnarounds: 5, write_bursts: 69, write_bytes: 1228}
memory.dram.bursts_by_channel: {'0': 1041}
memory.dram.read_latency_cycles: {max: 575, min: 29, p50: 371, p90: 558, p99: 575}
memory.dram.stalls: {bus: 128, row: 22}
memory.dram.write_latency_cycles: {max: 120, min: 21, p50: 54, p90: 99, p99: 120}
memory.pools: {idle: 3138}
memory.scratchpad: {bank_conflicts: 301, busy: 1831, idle: 1307, read_bytes: 102824, same_bank_requests: 25, write_bytes: 85028}
memory.scratchpad.conflicts_by_bank: {'0': 30, '1': 11, '10': 26, '11': 9, '12': 27, '13': 19, '14': 17, '15': 9, '2': 13, '3': 38, '4': 20, '5': 33, '6': 7, '7': 15, '8': 12, '9': 15}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 96}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 99, store_from_scratchpad: 4}
memory.scratchpad.conflicts_by_requester.fit: {read: 13, write: 4}
memory.scratchpad.conflicts_by_requester.mac: {activations: 14, bias: 2, residuals: 7, results: 11}
memory.scratchpad.conflicts_by_requester.vector: {read: 34, write: 17}
memory.scratchpad.read_latency_cycles: {max: 6, min: 2, p50: 2, p90: 4, p99: 5}
memory.scratchpad.write_latency_cycles: {max: 11, min: 2, p50: 2, p90: 3, p99: 5}
layers.0_pass0: {embedding: 0..285}
layers.1_pass0: {positions: 0..0}
layers.2_pass0: {sequences: 285..285}
layers.3_pass0: {placed: 1..304}
layers.4_pass0: {rows: 304..304}
layers.5_pass0.block0: {norm1: 2..385}
layers.6_pass0.block0: {query: 5..437}
layers.7_pass0.block0.query: {heads: 437..437}
layers.8_pass0.block0.query: {turned: 437..437}
layers.9_pass0.block0: {key: 7..441}
layers.10_pass0.block0.key: {heads: 441..441}
layers.11_pass0.block0.key: {turned: 441..441}
layers.12_pass0.block0: {keys: 441..521}
layers.13_pass0.block0: {value: 25..445}
layers.14_pass0.block0.value: {heads: 445..445}
layers.15_pass0.block0.value: {turned: 445..445}
layers.16_pass0.block0: {values: 445..559}
layers.17_pass0.block0: {attention: 437..1100}
layers.18_pass0.block0.attention: {turned: 1100..1100}
layers.19_pass0.block0.attention: {rows: 1100..1100}
layers.20_pass0.block0: {projection: 574..1152}
layers.21_pass0.block0: {attended: 574..1152}
layers.22_pass0.block0: {norm2: 586..1231}
layers.23_pass0.block0: {up: 723..1295}
layers.24_pass0.block0: {activation: 1283..1479}
layers.25_pass0.block0: {down: 763..1654}
layers.26_pass0.block0: {fed: 763..1654}
layers.27_pass0.block1: {norm1: 1017..1738}
layers.28_pass0.block1: {query: 1198..1790}
layers.29_pass0.block1.query: {heads: 1790..1790}
layers.30_pass0.block1.query: {turned: 1790..1790}
layers.31_pass0.block1: {key: 1208..1794}
layers.32_pass0.block1.key: {heads: 1794..1794}
layers.33_pass0.block1.key: {turned: 1794..1794}
layers.34_pass0.block1: {keys: 1794..1869}
layers.35_pass0.block1: {value: 1299..1833}
layers.36_pass0.block1.value: {heads: 1833..1833}
layers.37_pass0.block1.value: {turned: 1833..1833}
layers.38_pass0.block1: {values: 1833..1910}
layers.39_pass0.block1: {attention: 1790..2293}
layers.40_pass0.block1.attention: {turned: 2293..2293}
layers.41_pass0.block1.attention: {rows: 2293..2293}
layers.42_pass0.block1: {projection: 1925..2345}
layers.43_pass0.block1: {attended: 1925..2345}
layers.44_pass0.block1: {norm2: 1937..2428}
layers.45_pass0.block1: {up: 1957..2552}
layers.46_pass0.block1: {activation: 2480..2674}
layers.47_pass0.block1: {down: 2006..2946}
layers.48_pass0.block1: {fed: 2006..2946}
layers.49_pass0: {last: 2946..2946}
layers.50_pass0: {norm: 2310..3001}
layers.51_pass0: {head: 2492..3078}
layers.52_pass0: {token: 2502..3138}
layers.53_pass0.token: {part: 3138..3138}
layers.54_pass0.tokens: {joined: 3138..3138}
layers: {55_tokens: 3138..3138, 58_logits: 3078..3078}
layers.56_pass0.head: {part: 3078..3078}
layers.57_pass0.logits: {joined: 3078..3078}
outputs: {tokens: daf7347252ad6855, logits: ea73aecb3c212a22}
