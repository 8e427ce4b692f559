// The two accumulator memories, each with one read and one write port, and the rows on their way to
// them. One holds partial sums. The other is a queue of finished ones, for the output stage. Nothing
// is ever cleared: the first tile starts from zero instead of reading.
module accumulators
  import lacuna_pkg::*;
  import mac_pkg::*;
#(
    parameter int OUTPUTS = 4,
    parameter int INPUTS  = 4,
    parameter int ROWS    = 16,
    parameter bit TREE    = 0,
    parameter bit BORROWING = 0
) (
    input logic clock,
    input logic reset,

    // The row that is next.
    input  rows_t rows,
    input  rows_t row,
    input  logic  is_float,
    input  logic  apart,
    input  logic  finishing,
    output logic  fresh,         // No tile has been added yet.
    output logic  other_shape,   // It does not continue the partial sums that are there.
    output logic  has_room,
    output logic  adders_ready,
    input  logic  add,
    input  logic  end_pass,

    output logic                     multiply,
    output logic                     add_integers,
    output logic                     add_floats,
    output logic                     opens_apart,
    output logic                     closes_apart,
    output logic                     store_floats,
    output logic [OUTPUTS-1:0][31:0] partials,
    input  logic [OUTPUTS-1:0][31:0] sums,

    output logic                     has_finished,
    input  logic                     pop_finished,
    output logic [OUTPUTS-1:0][31:0] finished       // From the cycle after the pop.
);

  localparam int FLOAT_CYCLES = float_cycles(INPUTS, TREE, BORROWING);
  localparam int INTEGER_READ = INTEGER_CYCLES - 1;
  localparam int FLOAT_READ = TREE ? FLOAT_CYCLES - 1 : INTEGER_READ;
  localparam int APART_CYCLES = FLOAT_CYCLES + 1;
  localparam int QUEUE_ROWS = ROWS > FLOAT_CYCLES ? ROWS : FLOAT_CYCLES + 1;
  localparam int QUEUE_BITS = count_bits(QUEUE_ROWS);

  // The partial sums that are open.
  logic open, open_float;
  rows_t open_rows;

  always_ff @(posedge clock) begin
    if (reset) begin
      {open, fresh} <= 2'b01;
    end else if (end_pass) begin
      {open, fresh} <= {!finishing, finishing || fresh && !add};
      {open_rows, open_float} <= {rows, is_float};
    end
  end

  assign other_shape = open && {rows, is_float} != {open_rows, open_float};

  // Index i is the row that was added i cycles ago.
  typedef struct packed {
    logic fresh;
    logic finishing;
    logic [index_bits(ROWS)-1:0] row;
  } flight_t;

  flight_t entering, reading, storing;
  flight_t [APART_CYCLES:1] flights;
  logic [INTEGER_CYCLES:1] integers;
  logic [FLOAT_CYCLES:1] floats;
  logic [APART_CYCLES:1] aparts;
  logic is_apart;

  assign is_apart = !TREE && is_float && apart;
  assign entering = '{fresh: fresh, finishing: finishing, row: row[index_bits(ROWS)-1:0]};

  always_ff @(posedge clock) begin
    flights  <= {flights[FLOAT_CYCLES:1], entering};
    integers <= reset ? '0 : {integers[INTEGER_CYCLES-1:1], add && !is_float};
    floats   <= reset ? '0 : {floats[FLOAT_CYCLES-1:1], add && is_float && !is_apart};
    aparts   <= reset ? '0 : {aparts[FLOAT_CYCLES:1], add && is_apart};
  end

  assign multiply = integers[1] || floats[1] || aparts[1];
  assign {add_integers, add_floats} = {integers[2], |floats[FLOAT_CYCLES:2] || |aparts[APART_CYCLES:2]};
  assign {opens_apart, closes_apart} = {aparts[INTEGER_CYCLES], aparts[APART_CYCLES]};
  assign store_floats = floats[FLOAT_CYCLES] || closes_apart;

  // A row of integers may not overtake these, and a row may not enter the chain while it is one of
  // them. Rows that are added apart read their partial sums last, so only their like may follow closely.
  logic [FLOAT_CYCLES:1] ahead, same_row;

  assign ahead = floats & {FLOAT_CYCLES{1'b1}} >> INTEGER_CYCLES;
  assign adders_ready = is_apart || aparts[FLOAT_CYCLES-2:1] == '0 &&
      (is_float ? TREE || fresh || (ahead & same_row) == '0 : ahead == '0);

  for (genvar age = 1; age <= FLOAT_CYCLES; age++) begin : g_same_row
    assign same_row[age] = flights[age].row == entering.row;
  end

  // Partial sums. A row that is read as it is written comes from the bypass.
  logic read, store, write, from_zero, from_bypass;
  logic [OUTPUTS-1:0][31:0] stored, bypass;

  assign reading = aparts[FLOAT_CYCLES] ? flights[FLOAT_CYCLES] :
      integers[INTEGER_READ] ? flights[INTEGER_READ] : flights[FLOAT_READ];
  assign read = (integers[INTEGER_READ] || floats[FLOAT_READ] || aparts[FLOAT_CYCLES]) && !reading.fresh;
  assign storing = closes_apart ? flights[APART_CYCLES] :
      store_floats ? flights[FLOAT_CYCLES] : flights[INTEGER_CYCLES];
  assign store = store_floats || integers[INTEGER_CYCLES];
  assign write = store && !storing.finishing;

  ram #(.WORDS(ROWS), .BITS(32 * OUTPUTS)) u_partial (
      .clock, .write, .write_address(storing.row), .write_data(sums),
      .read, .read_address(reading.row), .read_data(stored)
  );

  always_ff @(posedge clock) begin
    from_zero   <= !read;
    from_bypass <= write && storing.row == reading.row;
    if (write) bypass <= sums;
  end

  assign partials = from_zero ? '0 : from_bypass ? bypass : stored;

  // Finished sums. A row has its place from the cycle of its last multiplication.
  logic push_finished;
  logic [QUEUE_BITS-1:0] reserved, arrived;
  logic [index_bits(QUEUE_ROWS)-1:0] head, tail;

  assign push_finished = store && storing.finishing;
  assign has_room = int'(reserved) < QUEUE_ROWS || pop_finished;
  assign has_finished = arrived != 0;

  ring_pointer #(.DEPTH(QUEUE_ROWS)) u_head (.clock, .reset, .steps(pop_finished), .places(head));
  ring_pointer #(.DEPTH(QUEUE_ROWS)) u_tail (.clock, .reset, .steps(push_finished), .places(tail));

  ram #(.WORDS(QUEUE_ROWS), .BITS(32 * OUTPUTS)) u_finished (
      .clock, .write(push_finished), .write_address(tail), .write_data(sums),
      .read(pop_finished), .read_address(head), .read_data(finished)
  );

  always_ff @(posedge clock) begin
    reserved <= reset ? '0 : reserved + QUEUE_BITS'(add && finishing) - QUEUE_BITS'(pop_finished);
    arrived  <= reset ? '0 : arrived + QUEUE_BITS'(push_finished) - QUEUE_BITS'(pop_finished);
  end

  logic unused;
  assign unused = &{row, reading.finishing, storing.fresh};

endmodule
