// The gather's cache of DRAM lines. Lines are looked up in order, and served in that order once
// those that missed have come. docs/design/dma.md describes it.
module row_cache
  import lacuna_pkg::*;
#(
    parameter int SETS       = 4,
    parameter int WAYS       = 2,
    parameter int LRU        = 1,
    parameter int LINE_BYTES = 16,
    parameter int PENDING    = 8,
    localparam int LINE_BITS = 40 - $clog2(LINE_BYTES)
) (
    input  logic   clock,
    input  logic   reset,
    input  logic   freeze,
    output state_e state,

    input  logic               reads_valid,
    output logic               reads_ready,
    input  logic [LINE_BITS:0] reads_data,   // The line, above whether to forget all others first.

    output logic                 cache_misses_valid,
    input  logic                 cache_misses_ready,
    output logic [LINE_BITS-1:0] cache_misses_data,

    input  logic                    fills_valid,
    output logic                    fills_ready,
    input  logic [8*LINE_BYTES-1:0] fills_data,

    output logic                    cache_lines_valid,
    input  logic                    cache_lines_ready,
    output logic [8*LINE_BYTES-1:0] cache_lines_data
);
  localparam int PLACE_BITS = index_bits(SETS * WAYS);

  // ---- Look up

  logic has_read, takes, probing, looks_up, hit, next_forgets;
  logic [LINE_BITS-1:0] next_line;
  logic [PLACE_BITS-1:0] place;
  logic [count_bits(PENDING)-1:0] pending;

  channel #(.BITS(LINE_BITS + 1)) u_reads (
      .clock, .reset, .valid(reads_valid), .ready(reads_ready), .data(reads_data),
      .visible(has_read), .front({next_line, next_forgets}), .pop(takes)
  );
  cache_tags #(.SETS(SETS), .WAYS(WAYS), .LRU(LRU != 0), .LINE_BITS(LINE_BITS)) u_tags (
      .*, .read(takes), .line(cache_misses_data), .update(looks_up)
  );

  assign looks_up = !freeze && probing && int'(pending) < PENDING && (hit || cache_misses_ready);
  assign takes = !freeze && has_read && (!probing || looks_up);
  assign cache_misses_valid = looks_up && !hit;

  // ---- Serve

  logic has_fill, serves, oldest_hit, holding, holds_hit;
  logic [PLACE_BITS-1:0] oldest_place;
  logic [8*LINE_BYTES-1:0] fill, held_fill, stored;

  fifo #(.DEPTH(PENDING), .BITS(PLACE_BITS + 1)) u_pending (
      .clock, .reset, .push(looks_up), .item({hit, place}), .pop(serves),
      .front({oldest_hit, oldest_place}), .size(pending)
  );
  channel #(.BITS(8 * LINE_BYTES)) u_fills (
      .clock, .reset, .valid(fills_valid), .ready(fills_ready), .data(fills_data),
      .visible(has_fill), .front(fill), .pop(serves && !oldest_hit)
  );
  // It is never read and written in one cycle, so one port would do.
  ram #(.WORDS(SETS * WAYS), .BITS(8 * LINE_BYTES)) u_lines (
      .clock, .write(serves && !oldest_hit), .write_address(oldest_place), .write_data(fill),
      .read(serves && oldest_hit), .read_address(oldest_place), .read_data(stored)
  );

  assign cache_lines_valid = !freeze && holding && cache_lines_ready;
  assign cache_lines_data = holds_hit ? stored : held_fill;
  assign serves = !freeze && pending != 0 && (!holding || cache_lines_valid) && (oldest_hit || has_fill);

  always_ff @(posedge clock) begin
    probing <= !reset && (takes || probing && !looks_up);
    holding <= !reset && (serves || holding && !cache_lines_valid);
    if (serves) holds_hit <= oldest_hit;
    if (serves && !oldest_hit) held_fill <= fill;
  end

  always_comb begin
    if (freeze) state = StateInjected;
    else if (cache_lines_valid || serves || looks_up || takes) state = StateBusy;
    else if (pending != 0 && !holding) state = StateDram;
    else state = holding || probing ? StateDma : StateIdle;
  end
endmodule
