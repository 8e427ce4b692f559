version: 1
cycles: 6846
memory.dram: {activates: 93, busy: 472, idle: 5462, precharges: 64, read_bursts: 282, read_bytes: 9024, refreshes: 136, row_hits: 333, same_bank_bursts: 80, turnarounds: 30, write_bursts: 144, write_bytes: 4608}
memory.dram.bursts_by_channel: {'0': 106, '1': 116, '2': 100, '3': 104}
memory.dram.read_latency_cycles: {max: 395, min: 59, p50: 102, p90: 151, p99: 212}
memory.dram.stalls: {bus: 94, refresh: 188, row: 631}
memory.dram.write_latency_cycles: {max: 217, min: 49, p50: 139, p90: 196, p99: 217}
