version: 1
cycles: 6894
memory.dram: {activates: 101, busy: 633, idle: 4371, precharges: 87, read_bursts: 282, read_bytes: 9024, refreshes: 77, row_hits: 326, same_bank_bursts: 34, turnarounds: 25, write_bursts: 144, write_bytes: 4608}
memory.dram.bursts_by_channel: {'0': 210, '1': 216}
memory.dram.read_latency_cycles: {max: 1015, min: 40, p50: 160, p90: 603, p99: 908}
memory.dram.stalls: {bus: 323, refresh: 397, row: 1171}
memory.dram.write_latency_cycles: {max: 513, min: 48, p50: 225, p90: 464, p99: 513}
