// The tile that the decoders are filling, or that is whole and waits for the array. Each record and
// each lane is wired to one decoder.
module tile_register
  import tile_pkg::*, decompress_pkg::*;
#(
    parameter int OUTPUTS   = 4,
    parameter int INPUTS    = 8,
    parameter int SET       = 4,
    parameter int MAX_MERGE = 8,
    parameter int BORROWING = 0,
    parameter int DECODERS  = 4,

    localparam int WINDOW = MAX_MERGE * SET,
    localparam int TILE_BITS = tile_bits(OUTPUTS, INPUTS, MAX_MERGE, BORROWING)
) (
    input logic clock,
    input logic reset,

    input  logic                                  finish,  // Not while a whole tile stays.
    input  cut_t                                  cut,
    input  logic [OUTPUTS*INPUTS-1:0]             guests,
    output logic [DECODERS-1:0][ 2*SET-1:0][15:0] stored,
    input  logic [DECODERS-1:0]                   writes,
    input  logic [DECODERS-1:0][ 2*SET-1:0][15:0] slots,
    input  logic [DECODERS-1:0][       1:0][WINDOW-1:0] second_masks,
    input  logic [DECODERS-1:0][INPUTS-1:0][15:0] rows,
    input  logic                                  bad,

    output logic                 whole,
    output logic                 damaged,
    output logic                 ends_instruction,
    output storage_t             storage,
    output logic [15:0]          newest_position,
    output logic [TILE_BITS-1:0] tile,
    input  logic                 hand_over
);

  localparam int SETS = INPUTS / SET;
  localparam int LANES = (OUTPUTS + 1) / 2 * 2;
  localparam int RECORDS = tile_records(OUTPUTS, INPUTS, SET);

  typedef struct packed {
    logic [SETS-1:0][WINDOW-1:0]    masks;
    logic [SETS-1:0][SET-1:0][15:0] sets;
  } lane_t;

  // The first set of every lane, then the second, and so on.
  logic [2*RECORDS-1:0][SET-1:0][15:0] sets;
  logic [2*RECORDS-1:0][WINDOW-1:0] masks;
  tile_header_t header;
  logic [OUTPUTS*INPUTS-1:0] held_guests;

  function automatic logic in_group(int item);
    return int'(cut.group) == item / DECODERS;
  endfunction

  always_comb begin
    stored = $bits(stored)'(0);
    for (int record = 0; record < RECORDS; record++) begin
      if (in_group(record)) stored[record%DECODERS] = sets[2*record+:2];
    end
  end

  always_ff @(posedge clock) begin
    if (finish && cut.part == PartRows) begin
      for (int lane = 0; lane < OUTPUTS; lane++) begin
        if (in_group(lane) && writes[lane%DECODERS]) begin
          for (int set = 0; set < SETS; set++) begin
            sets[set*LANES+lane] <= rows[lane%DECODERS][set*SET+:SET];
          end
        end
      end
    end else if (finish) begin
      for (int record = 0; record < RECORDS; record++) begin
        if (in_group(record) && writes[record%DECODERS]) begin
          sets[2*record+:2]  <= slots[record%DECODERS];
          masks[2*record+:2] <= second_masks[record%DECODERS];
        end
      end
    end
    if (finish) {header, held_guests, ends_instruction} <= {cut.header, guests, cut.ends_instruction};
    if (finish) {storage, newest_position} <= {cut.storage, cut.newest_position};
    whole   <= !reset && (finish ? cut.ends_tile : whole && !hand_over);
    damaged <= !reset && (damaged || bad);
  end

  lane_t [OUTPUTS-1:0] lanes;

  always_comb begin
    for (int lane = 0; lane < OUTPUTS; lane++) begin
      for (int set = 0; set < SETS; set++) begin
        lanes[lane].sets[set]  = sets[set*LANES+lane];
        lanes[lane].masks[set] = masks[set*LANES+lane];
      end
    end
  end

  assign tile = TILE_BITS'({held_guests, lanes, header});

endmodule
