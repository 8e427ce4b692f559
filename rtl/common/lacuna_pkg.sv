// What the ports of all units share. docs/design/rtl.md gives their timing.
package lacuna_pkg;

  typedef logic [31:0] address_t;
  typedef logic [23:0] length_t;

  // One lane of a memory port, outwards. Without `valid` the rest means nothing.
  typedef struct packed {
    logic valid;
    length_t bytes;
    address_t address;
  } request_t;

  // One lane of a memory port, inwards: the answer to the oldest request that has had none.
  typedef struct packed {
    logic valid;
    logic error;
  } response_t;

  // What a cycle counts as. The lock-step reads these names, and matches each with the model's
  // stall cause of the same name.
  typedef enum logic [5:0] {
    StateIdle,
    StateBusy,
    StateInjected,
    StateDependency,

    StatePipeline,
    StateScratchpadRead,
    StateScratchpadWrite,

    StateScratchpad,
    StateArray,

    StateWeights,
    StateActivations,
    StateAccumulator,
    StateAdders,
    StateOutput,
    StateZeroRows,

    StatePools,
    StatePartition,
    StateStream,
    StateHazard,
    StateBuffer,
    StateVectors,
    StateAdder,
    StateSums,
    StateFsm2,
    StateFsm3,
    StateFsm4,
    StateFmac,
    StateDrain,
    StateDram,
    StateDma
  } state_e;

  // The width of an index into `items` things.
  function automatic int index_bits(int items);
    return items > 1 ? $clog2(items) : 1;
  endfunction

  // The width of a count from 0 to `items`.
  function automatic int count_bits(int items);
    return index_bits(items + 1);
  endfunction

endpackage
