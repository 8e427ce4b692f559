workloads: [model.json]
axes: {prefill: [1, 4], context: 3, decode: 2, batch: [1, 2], cache_dtype: [bf16, int8], layers: 1}
timing_only: true
