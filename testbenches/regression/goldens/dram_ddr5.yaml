version: 1
cycles: 6857
memory.dram: {activates: 157, busy: 1304, idle: 3980, precharges: 157, read_bursts: 141, read_bytes: 9024, refreshes: 10, row_hits: 56, same_bank_bursts: 25, turnarounds: 36, write_bursts: 72, write_bytes: 4608}
memory.dram.bursts_by_channel: {'0': 114, '1': 99}
memory.dram.read_latency_cycles: {max: 1038, min: 117, p50: 175, p90: 471, p99: 895}
memory.dram.stalls: {bus: 278, refresh: 9, row: 1287}
memory.dram.write_latency_cycles: {max: 1661, min: 125, p50: 694, p90: 1298, p99: 1661}
