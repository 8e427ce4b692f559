version: 1
cycles: 6898
memory.dram: {activates: 93, busy: 609, idle: 5412, precharges: 73, read_bursts: 282, read_bytes: 9024, refreshes: 34, row_hits: 333, same_bank_bursts: 34, turnarounds: 20, write_bursts: 144, write_bytes: 4608}
memory.dram.bursts_by_channel: {'0': 210, '1': 216}
memory.dram.read_latency_cycles: {max: 293, min: 40, p50: 83, p90: 200, p99: 272}
memory.dram.stalls: {bus: 168, refresh: 69, row: 641}
memory.dram.write_latency_cycles: {max: 390, min: 48, p50: 168, p90: 332, p99: 390}
