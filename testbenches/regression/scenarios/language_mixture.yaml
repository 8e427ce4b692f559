# A prompt and two more tokens, with a window in one block, experts and a shared expert.
version: 1
workload: ../inputs/qwen2_moe.json
options: {prefill: 6, decode: 2, context: 5, dtype: int4, cache-dtype: fp8_e4m3}
