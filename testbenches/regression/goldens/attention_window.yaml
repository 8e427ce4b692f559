version: 1
cycles: 4439
units.decompress: {busy: 1014, idle: 766}
units.decompress.counters: {decoded_bits: 112640, plain_bytes: 14080, tiles: 40, widen_cycles: 440, widened_slots: 40960}
units.decompress.stalls: {array: 1978, dependency: 669, scratchpad: 12}
units.dma: {busy: 1098, idle: 2}
units.dma.counters: {load_bytes: 24758, load_cycles: 990, load_dram_requests: 683, move_bytes: 3072, move_cycles: 60, store_bytes: 6912, store_cycles: 92, store_dram_requests: 56}
units.dma.stalls: {dependency: 1765, dram: 1424, sram: 150}
units.fit: {busy: 469, idle: 554}
units.fit.counters: {direct: 948, fp32_adds: 14112, fp32_multiplies: 17868, reciprocal: 4704, special: 720, split: 3756, table_access_bytes: 121896, table_bytes: 918}
units.fit.stalls: {dependency: 2610, pipeline: 508, scratchpad_read: 170, scratchpad_write: 128}
units.mac: {busy: 480, idle: 433}
units.mac.counters: {accumulator_bytes: 97920, bf16_multiplies: 166464, decoded_mask_bits: 40960, dense_macs: 288768, dense_weight_bytes: 48128, effectual_macs: 166464, fp32_adds: 166464, fp32_multiplies: 5280, issued_macs: 491520, selection_steps: 62914560, skew_steps: 1665012, tiles_dense: 40}
units.mac.stalls: {activations: 111, dependency: 1935, output: 958, weights: 522}
units.reduce: {idle: 4439}
units.reduce.parts.drain: {idle: 4439}
units.reduce.parts.fmac: {idle: 4439}
units.reduce.parts.fsm1: {idle: 4439}
units.reduce.parts.fsm2: {idle: 4439}
units.reduce.parts.fsm3: {idle: 4439}
units.reduce.parts.fsm4: {idle: 4439}
units.sequencer: {busy: 344}
units.sequencer.counters: {instructions: 361}
units.sequencer.stalls: {engines: 4095}
units.vector: {busy: 3020, idle: 48}
units.vector.counters: {buffered_bytes: 218368, divides: 1536, elements: 27792, fp32_adds: 50160, fp32_multiplies: 7824}
units.vector.stalls: {dependency: 424, pipeline: 195, scratchpad_read: 521, scratchpad_write: 231}
memory.dram: {activates: 8, busy: 3540, idle: 3326, precharges: 4, read_bursts: 775, read_bytes: 24758, refreshes: 1, row_hits: 877, same_bank_bursts: 28, turnarounds: 13, write_bursts: 110, write_bytes: 6912}
memory.dram.bursts_by_channel: {'0': 885}
memory.dram.read_latency_cycles: {max: 404, min: 27, p50: 135, p90: 293, p99: 384}
memory.dram.stalls: {bus: 64, refresh: 72, row: 44}
memory.dram.write_latency_cycles: {max: 529, min: 25, p50: 96, p90: 500, p99: 529}
memory.pools: {idle: 4439}
memory.scratchpad: {bank_conflicts: 2136, busy: 3705, idle: 734, read_bytes: 228374, same_bank_requests: 169, write_bytes: 140918}
memory.scratchpad.conflicts_by_bank: {'0': 209, '1': 227, '10': 120, '11': 124, '12': 100, '13': 89, '14': 85, '15': 112, '2': 116, '3': 169, '4': 237, '5': 92, '6': 99, '7': 101, '8': 143, '9': 113}
memory.scratchpad.conflicts_by_requester.decompress: {weights: 495}
memory.scratchpad.conflicts_by_requester.dma: {load_to_scratchpad: 282, move_from_scratchpad: 15, move_to_scratchpad: 6, store_from_scratchpad: 18}
memory.scratchpad.conflicts_by_requester.fit: {read: 71, write: 53}
memory.scratchpad.conflicts_by_requester.mac: {activations: 134, results: 113}
memory.scratchpad.conflicts_by_requester.vector: {read: 593, write: 356}
memory.scratchpad.read_latency_cycles: {max: 17, min: 2, p50: 2, p90: 4, p99: 8}
memory.scratchpad.write_latency_cycles: {max: 15, min: 2, p50: 2, p90: 5, p99: 10}
layers: {0_turned: 0..650, 1_keys: 404..832, 2_y: 326..4439}
outputs: {y: eb31eefd053e5231}
