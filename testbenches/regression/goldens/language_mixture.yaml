version: 1
cycles: 7613
units.decompress: {busy: 1577, idle: 2230}
units.decompress.counters: {decoded_bits: 304576, header_bytes: 852, mask_bytes: 2328, plain_bytes: 1152, records_dense: 586, records_two_stage_pairs: 582, scale_bytes: 4160, scaled_weights: 38751, tiles: 89, value_bytes: 34592, widen_cycles: 891, widened_slots: 82944}
units.decompress.stalls: {array: 1726, dependency: 1986, scratchpad: 94}
units.dma: {busy: 1392, idle: 2621}
units.dma.counters: {load_bytes: 46286, load_cycles: 899, load_dram_requests: 477, move_bytes: 13056, move_cycles: 488, move_dram_requests: 7, store_bytes: 856, store_cycles: 64, store_dram_requests: 63}
units.dma.stalls: {dependency: 1242, dram: 2130, sram: 228}
units.fit: {busy: 217, idle: 5660}
units.fit.counters: {direct: 330, fp32_adds: 3360, fp32_multiplies: 4150, reciprocal: 1120, special: 250, split: 790, table_access_bytes: 39588, table_bytes: 918}
units.fit.stalls: {dependency: 1195, pipeline: 384, scratchpad_read: 85, scratchpad_write: 72}
units.mac: {busy: 326, idle: 876}
units.mac.counters: {accumulator_bytes: 63400, bf16_multiplies: 124040, decoded_mask_bits: 91136, dense_macs: 133696, dense_weight_bytes: 87424, effectual_macs: 124040, finished_results: 448, fp32_adds: 125384, fp32_multiplies: 544, issued_macs: 333824, selection_steps: 42729472, skew_steps: 1675411, tiles_dense: 40, tiles_mode1: 49}
units.mac.stalls: {activations: 211, adders: 97, dependency: 2633, output: 2419, weights: 1051}
units.reduce: {idle: 7613}
units.reduce.parts.drain: {idle: 7613}
units.reduce.parts.fmac: {idle: 7613}
units.reduce.parts.fsm1: {idle: 7613}
units.reduce.parts.fsm2: {idle: 7613}
units.reduce.parts.fsm3: {idle: 7613}
units.reduce.parts.fsm4: {idle: 7613}
units.sequencer: {busy: 679}
units.sequencer.counters: {instructions: 707, skipped: 75}
units.sequencer.stalls: {engines: 6934}
units.vector: {busy: 1826, idle: 2274}
units.vector.counters: {buffered_bytes: 78216, divides: 1378, elements: 9102, fp32_adds: 9158, fp32_multiplies: 7584, int32_adds: 6864, int32_multiplies: 324}
units.vector.stalls: {dependency: 1907, pipeline: 439, scratchpad_read: 715, scratchpad_write: 452}
memory.dram: {activates: 24, busy: 3648, idle: 7580, precharges: 12, read_bursts: 846, read_bytes: 46734, refreshes: 1, row_hits: 888, same_bank_bursts: 37, turnarounds: 11, write_bursts: 66, write_bytes: 856}
memory.dram.bursts_by_channel: {'0': 912}
memory.dram.read_latency_cycles: {max: 717, min: 27, p50: 99, p90: 276, p99: 689}
memory.dram.stalls: {bus: 199, refresh: 590, row: 67}
memory.dram.write_latency_cycles: {max: 113, min: 21, p50: 45, p90: 92, p99: 113}
memory.pools: {idle: 7613}
memory.scratchpad: {bank_conflicts: 643, busy: 3567, idle: 4046, read_bytes: 143438, same_bank_requests: 137, write_bytes: 105494}
memory.scratchpad.conflicts_by_bank: {'0': 92, '1': 37, '10': 42, '11': 23, '12': 21, '13': 38, '14': 35, '15': 23, '2': 66, '3': 44, '4': 48, '5': 26, '6': 32, '7': 40, '8': 49, '9': 27}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 126}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 91, move_from_scratchpad: 19, move_to_scratchpad: 39, store_from_scratchpad: 20}
memory.scratchpad.conflicts_by_requester.fit: {read: 13, write: 1}
memory.scratchpad.conflicts_by_requester.mac: {activations: 9, results: 46}
memory.scratchpad.conflicts_by_requester.sequencer: {guards: 11}
memory.scratchpad.conflicts_by_requester.vector: {read: 231, write: 37}
memory.scratchpad.read_latency_cycles: {max: 9, min: 2, p50: 2, p90: 3, p99: 5}
memory.scratchpad.write_latency_cycles: {max: 13, min: 2, p50: 2, p90: 3, p99: 5}
layers.0_pass0: {embedding: 0..87}
layers.1_pass0.block0: {norm1: 1..150}
layers.2_pass0.block0: {query: 2..206}
layers.3_pass0.block0.query: {heads: 206..206}
layers.4_pass0.block0.query: {turned: 206..206}
layers.5_pass0.block0.query: {rope: 98..316}
layers.6_pass0.block0: {key: 99..241}
layers.7_pass0.block0.key: {heads: 241..241}
layers.8_pass0.block0.key: {turned: 241..241}
layers.9_pass0.block0.key: {rope: 241..366}
layers.10_pass0.block0: {keys: 366..445}
layers.11_pass0.block0: {value: 103..261}
layers.12_pass0.block0.value: {heads: 261..261}
layers.13_pass0.block0.value: {turned: 261..261}
layers.14_pass0.block0: {values: 367..475}
layers.15_pass0.block0: {attention: 316..910}
layers.16_pass0.block0.attention: {turned: 910..910}
layers.17_pass0.block0.attention: {rows: 910..910}
layers.18_pass0.block0: {projection: 477..965}
layers.19_pass0.block0: {attended: 477..965}
layers.20_pass0.block0: {norm2: 965..1026}
layers.21_pass0.block0: {router: 973..1245}
layers.22_pass0.block0: {chosen: 987..1512}
layers.23_pass0.block0.chosen: {scores: 1496..1655}
layers.24_pass0.block0.chosen: {softmax: 1655..1752}
layers.25_pass0.block0.experts: {gate: 1512..1892}
layers.26_pass0.block0.experts: {up: 1527..1979}
layers.27_pass0.block0.experts: {activation: 1892..2027}
layers.28_pass0.block0.experts: {gated: 1892..2027}
layers.29_pass0.block0.experts: {down: 1542..2346}
layers.30_pass0.block0: {shares: 1752..1752}
layers.31_pass0.block0.experts: {weighted: 2346..2385}
layers.32_pass0.block0.experts: {part0: 2385..2385}
layers.33_pass0.block0.experts: {part1: 2385..2385}
layers.34_pass0.block0.experts: {sum1: 2385..2408}
layers.35_pass0.block0.experts: {rows: 2408..2408}
layers.36_pass0.block0.shared: {gate: 966..1166}
layers.37_pass0.block0.shared: {up: 967..1196}
layers.38_pass0.block0.shared: {activation: 1166..1239}
layers.39_pass0.block0.shared: {gated: 1166..1239}
layers.40_pass0.block0.shared: {down: 978..1294}
layers.41_pass0.block0.shared: {score: 968..1234}
layers.42_pass0.block0.shared: {share: 1234..1272}
layers.43_pass0.block0.shared: {weighted: 2408..2444}
layers.44_pass0.block0: {mixed: 2408..2444}
layers.45_pass0.block0: {fed: 2408..2444}
layers.46_pass0.block1: {norm1: 2272..2506}
layers.47_pass0.block1: {query: 2273..2561}
layers.48_pass0.block1.query: {heads: 2561..2561}
layers.49_pass0.block1.query: {turned: 2561..2561}
layers.50_pass0.block1.query: {rope: 2561..2666}
layers.51_pass0.block1: {key: 2275..2567}
layers.52_pass0.block1.key: {heads: 2567..2567}
layers.53_pass0.block1.key: {turned: 2567..2567}
layers.54_pass0.block1.key: {rope: 2567..2716}
layers.55_pass0.block1: {keys: 2716..2795}
layers.56_pass0.block1: {value: 2281..2574}
layers.57_pass0.block1.value: {heads: 2574..2574}
layers.58_pass0.block1.value: {turned: 2574..2574}
layers.59_pass0.block1: {values: 2717..2825}
layers.60_pass0.block1: {attention: 2666..3222}
layers.61_pass0.block1.attention: {turned: 3222..3222}
layers.62_pass0.block1.attention: {rows: 3222..3222}
layers.63_pass0.block1: {projection: 2827..3277}
layers.64_pass0.block1: {attended: 2827..3277}
layers.65_pass0.block1: {norm2: 2837..3339}
layers.66_pass0.block1: {router: 2858..3443}
layers.67_pass0.block1: {chosen: 3463..3715}
layers.68_pass0.block1.chosen: {scores: 3699..3859}
layers.69_pass0.block1.chosen: {softmax: 3859..3959}
layers.70_pass0.block1.experts: {gate: 3715..4046}
layers.71_pass0.block1.experts: {up: 3730..4125}
layers.72_pass0.block1.experts: {activation: 4046..4173}
layers.73_pass0.block1.experts: {gated: 4046..4173}
layers.74_pass0.block1.experts: {down: 3746..4537}
layers.75_pass0.block1: {shares: 3959..3959}
layers.76_pass0.block1.experts: {weighted: 4537..4574}
layers.77_pass0.block1.experts: {part0: 4574..4574}
layers.78_pass0.block1.experts: {part1: 4574..4574}
layers.79_pass0.block1.experts: {sum1: 4574..4597}
layers.80_pass0.block1.experts: {rows: 4597..4597}
layers.81_pass0.block1.shared: {gate: 2847..3394}
layers.82_pass0.block1.shared: {up: 2852..3400}
layers.83_pass0.block1.shared: {activation: 3394..3466}
layers.84_pass0.block1.shared: {gated: 3394..3466}
layers.85_pass0.block1.shared: {down: 2863..3521}
layers.86_pass0.block1.shared: {score: 2853..3437}
layers.87_pass0.block1.shared: {share: 3437..3475}
layers.88_pass0.block1.shared: {weighted: 4597..4633}
layers.89_pass0.block1: {mixed: 4597..4633}
layers.90_pass0.block1: {fed: 4597..4633}
layers.91_pass0: {last: 4633..4633}
layers.92_pass0: {norm: 4574..4672}
layers.93_pass0: {head: 4575..4754}
layers.94_pass0: {token: 4633..4810}
layers.95_pass1: {embedding: 4791..4832}
layers.96_pass1.block0: {norm1: 4832..4871}
layers.97_pass1.block0: {query: 4634..4921}
layers.98_pass1.block0.query: {heads: 4921..4921}
layers.99_pass1.block0.query: {rope: 4637..4948}
layers.100_pass1.block0: {key: 4642..4922}
layers.101_pass1.block0.key: {heads: 4922..4922}
layers.102_pass1.block0.key: {rope: 4922..4956}
layers.103_pass1.block0: {keys: 4956..4989}
layers.104_pass1.block0: {value: 4644..4924}
layers.105_pass1.block0.value: {heads: 4924..4924}
layers.106_pass1.block0: {values: 4957..4994}
layers.107_pass1.block0: {attention: 4948..5260}
layers.108_pass1.block0.attention: {rows: 5260..5260}
layers.109_pass1.block0: {projection: 4996..5310}
layers.110_pass1.block0: {attended: 4996..5310}
layers.111_pass1.block0: {norm2: 5310..5349}
layers.112_pass1.block0: {router: 5018..5434}
layers.113_pass1.block0: {chosen: 5459..5551}
layers.114_pass1.block0.chosen: {scores: 5540..5604}
layers.115_pass1.block0.chosen: {softmax: 5604..5677}
layers.116_pass1.block0.experts: {gate: 5551..5819}
layers.117_pass1.block0.experts: {up: 5566..5894}
layers.118_pass1.block0.experts: {activation: 5819..5912}
layers.119_pass1.block0.experts: {gated: 5819..5912}
layers.120_pass1.block0.experts: {down: 5581..6092}
layers.121_pass1.block0: {shares: 5677..5677}
layers.122_pass1.block0.experts: {weighted: 6092..6107}
layers.123_pass1.block0.experts: {part0: 6107..6107}
layers.124_pass1.block0.experts: {part1: 6107..6107}
layers.125_pass1.block0.experts: {sum1: 6107..6120}
layers.126_pass1.block0.experts: {rows: 6120..6120}
layers.127_pass1.block0.shared: {gate: 5002..5399}
layers.128_pass1.block0.shared: {up: 5008..5400}
layers.129_pass1.block0.shared: {activation: 5399..5443}
layers.130_pass1.block0.shared: {gated: 5399..5443}
layers.131_pass1.block0.shared: {down: 5023..5493}
layers.132_pass1.block0.shared: {score: 5013..5433}
layers.133_pass1.block0.shared: {share: 5433..5471}
layers.134_pass1.block0.shared: {weighted: 6120..6136}
layers.135_pass1.block0: {mixed: 6120..6136}
layers.136_pass1.block0: {fed: 6120..6136}
layers.137_pass1.block1: {norm1: 6136..6175}
layers.138_pass1.block1: {query: 5804..6225}
layers.139_pass1.block1.query: {heads: 6225..6225}
layers.140_pass1.block1.query: {rope: 6225..6252}
layers.141_pass1.block1: {key: 5806..6226}
layers.142_pass1.block1.key: {heads: 6226..6226}
layers.143_pass1.block1.key: {rope: 6226..6260}
layers.144_pass1.block1: {keys: 6260..6293}
layers.145_pass1.block1: {value: 5812..6228}
layers.146_pass1.block1.value: {heads: 6228..6228}
layers.147_pass1.block1: {values: 6261..6298}
layers.148_pass1.block1: {attention: 6252..6572}
layers.149_pass1.block1.attention: {rows: 6572..6572}
layers.150_pass1.block1: {projection: 6300..6623}
layers.151_pass1.block1: {attended: 6300..6623}
layers.152_pass1.block1: {norm2: 6623..6662}
layers.153_pass1.block1: {router: 6330..6747}
layers.154_pass1.block1: {chosen: 6772..6864}
layers.155_pass1.block1.chosen: {scores: 6853..6917}
layers.156_pass1.block1.chosen: {softmax: 6917..6990}
layers.157_pass1.block1.experts: {gate: 6864..7111}
layers.158_pass1.block1.experts: {up: 6886..7196}
layers.159_pass1.block1.experts: {activation: 7111..7214}
layers.160_pass1.block1.experts: {gated: 7111..7214}
layers.161_pass1.block1.experts: {down: 6896..7391}
layers.162_pass1.block1: {shares: 6990..6990}
layers.163_pass1.block1.experts: {weighted: 7391..7406}
layers.164_pass1.block1.experts: {part0: 7406..7406}
layers.165_pass1.block1.experts: {part1: 7406..7406}
layers.166_pass1.block1.experts: {sum1: 7406..7419}
layers.167_pass1.block1.experts: {rows: 7419..7419}
layers.168_pass1.block1.shared: {gate: 6310..6712}
layers.169_pass1.block1.shared: {up: 6320..6713}
layers.170_pass1.block1.shared: {activation: 6712..6756}
layers.171_pass1.block1.shared: {gated: 6712..6756}
layers.172_pass1.block1.shared: {down: 6335..6806}
layers.173_pass1.block1.shared: {score: 6325..6746}
layers.174_pass1.block1.shared: {share: 6746..6784}
layers.175_pass1.block1.shared: {weighted: 7419..7436}
layers.176_pass1.block1: {mixed: 7419..7436}
layers.177_pass1.block1: {fed: 7419..7436}
layers.178_pass1: {norm: 7436..7475}
layers.179_pass1: {head: 7043..7553}
layers.180_pass1: {token: 7526..7613}
layers.181_pass0.token: {part: 4810..4810}
layers.182_pass1.token: {part: 7613..7613}
layers.183_pass1.tokens: {joined: 7613..7613}
layers: {184_tokens: 7613..7613, 188_logits: 7553..7553}
layers.185_pass0.head: {part: 4754..4754}
layers.186_pass1.head: {part: 7553..7553}
layers.187_pass1.logits: {joined: 7553..7553}
outputs: {tokens: 34d0414f4fe5f285, logits: e944d4b57c3df9b5}
