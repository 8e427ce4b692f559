# Learned positions, layer norms, and scores that shrink with depth.
version: 1
workload: ../inputs/gpt2.json
options: {prefill: 4}
