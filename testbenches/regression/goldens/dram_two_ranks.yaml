version: 1
cycles: 7000
memory.dram: {activates: 213, busy: 683, idle: 4126, precharges: 213, read_bursts: 141, read_bytes: 9024, refreshes: 2, same_bank_bursts: 19, turnarounds: 44, write_bursts: 72, write_bytes: 4608}
memory.dram.bursts_by_channel: {'0': 114, '1': 99}
memory.dram.read_latency_cycles: {max: 695, min: 49, p50: 126, p90: 418, p99: 646}
memory.dram.stalls: {bus: 97, refresh: 232, row: 1863}
memory.dram.write_latency_cycles: {max: 1152, min: 43, p50: 641, p90: 952, p99: 1152}
