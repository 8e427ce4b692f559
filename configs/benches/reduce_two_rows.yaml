# The stream that docs/design/sparse-reduce.md follows round by round: it starts in pool 4, at depth 128.
version: 1
unit: reduce
memory:
  partial_sums: {space: pools, bytes: 64 * 8 * 64}
  results: {space: pools, bytes: 2 * 64}
  lists:
    at: 128 * 8 * 64 + 4 * 64
    stream:
      - {row: 0, entries: [[1, 2], [10, 20]]}
      - {row: 1, scales: [1, 2, 3], entries: [[1, 0], [0, 1], [100, 100]]}
instructions:
  - reduce: {stream: lists, vector_address: partial_sums, bitmap: 0b1}
expect:
  cycles: 36
  memory:
    - {at: results, dtype: fp32, values: [11, 22]}
    - {at: results + 64, dtype: fp32, values: [301, 302]}
  counters: {rounds: 7, headers: 3, entries: 5, discarded_words: 6, drained_rows: 2}
  signals:
    fsm1.phase: {1: decode, 2 to 8: request, 9: stop}
    fsm2.phase: {9: stop, 10 to 12: discard}
    fmac.state: {9 to 12: busy}
    fsm4.phase: {14 to 17: write}
