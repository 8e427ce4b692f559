sequencer: {fetch: true, fetch_lines: 4}
mac: {borrowing: true, merge_counts: any, gating: true, skip_rows: 1, int8_rate: 2, int4_rate: 2, fp8_rate: 1}
decompress: {widen_lanes: 2, scale_rows: 4}
dma: {cache_kib: 16, cache_ways: 4, cache_policy: fifo, compression: true, compression_kib: 8}
dram: {preset: hbm3, refresh: per_bank, page_policy: closed, bank_hash: true, latency_ns: 5}
memory.burst_bytes: 64
technology.node: 16
compiler: {permute: true, fuse: false, stage_tasks: 1000}
energy.gate_pj: 0.001
