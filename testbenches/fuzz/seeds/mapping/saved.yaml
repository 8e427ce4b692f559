version: 1
scratchpad_bytes: 2097152
layers:
  - name: "c"
    runs_as: product
    runs_in: 0
    loop_order: panels of outputs, rows, outputs, positions
    tile: {rows: 16, outputs: 32, positions: 36, panel: 1}
    stays: weights
    sorted: false
    permuted: false
    result: fused
    spilled_bytes: 0
  - name: "r"
    runs_as: product
    runs_in: 0
    result: scratchpad
    spilled_bytes: 0
  - name: "p"
    runs_as: pool
    runs_in: 2
    loop_order: images, rows, columns, channels
    tile: {images: 1, rows: 2, columns: 2, channels: 8}
    result: scratchpad
    spilled_bytes: 0
  - name: "q"
    runs_as: view
    runs_in: 3
    result: scratchpad
    spilled_bytes: 0
  - name: "a"
    runs_as: attention
    runs_in: 4
    loop_order: heads, rows, keys
    tile: {rows: 4, keys: 4}
    stays: rows
    sorted: false
    permuted: false
    result: scratchpad
    spilled_bytes: 0
  - name: "l"
    runs_as: product
    runs_in: 5
    loop_order: panels of outputs, rows, outputs, positions
    tile: {rows: 8, outputs: 32, positions: 4, panel: 1}
    stays: weights
    sorted: false
    permuted: false
    result: scratchpad
    spilled_bytes: 0
  - name: "s"
    runs_as: softmax
    runs_in: 6
    loop_order: rows
    tile: {columns: 6, rows: 8}
    result: scratchpad
    spilled_bytes: 0
  - name: "t"
    runs_as: topk
    runs_in: 7
    loop_order: rows, places, passes, columns
    tile: {elements: 48}
    result: dram
    spilled_bytes: 0
  - name: "e"
    runs_as: row_sums
    runs_in: 8
    loop_order: columns, rows
    tile: {rows: 170, lookups: 1023}
    result: scratchpad
    spilled_bytes: 0
  - name: "y"
    runs_as: map
    runs_in: 9
    loop_order: elements
    tile: {elements: 12}
    result: dram
    spilled_bytes: 0
