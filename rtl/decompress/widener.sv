// Takes a whole tile of codes with a copy of its scales, and turns it into weights where it lies,
// WIDEN_LANES lanes in a cycle. Meanwhile the decoders fill the tile register again.
module widener
  import lacuna_pkg::*, instructions_pkg::*, tile_pkg::*, decompress_pkg::*;
#(
    parameter int OUTPUTS     = 4,
    parameter int INPUTS      = 8,
    parameter int SET         = 4,
    parameter int MAX_MERGE   = 8,
    parameter int BORROWING   = 0,
    parameter int WIDEN_LANES = 2,
    parameter int SCALE_ROWS  = 4,

    localparam int TILE_BITS = tile_bits(OUTPUTS, INPUTS, MAX_MERGE, BORROWING)
) (
    input logic clock,
    input logic reset,
    input logic freeze,

    input logic                              takes_scales,
    input storage_t                          scales_storage,
    input logic     [SCALE_BITS*OUTPUTS-1:0] scale_row,

    input logic                 load,  // Not while it holds a tile that stays.
    input logic [TILE_BITS-1:0] codes,
    input storage_t             storage,
    input logic [15:0]          newest_position,

    output logic                 holds,
    output logic                 works,
    output logic                 done,
    output logic [TILE_BITS-1:0] weights,
    input  logic                 hand_over
);

  localparam int STEPS = (OUTPUTS + WIDEN_LANES - 1) / WIDEN_LANES;
  localparam int DEPTH = 2;  // Registers in a lane's widener.
  localparam int ROWS = larger(SCALE_ROWS, 1);

  typedef struct packed {
    logic [INPUTS*MAX_MERGE-1:0] masks;
    logic [INPUTS-1:0][15:0]     slots;
  } lane_t;

  scale_t [OUTPUTS-1:0][ROWS-1:0] latest, scales;

  if (SCALE_ROWS > 0) begin : g_scales
    scale_register #(.OUTPUTS(OUTPUTS), .SCALE_ROWS(SCALE_ROWS)) u_scales (
        .clock, .reset, .push(takes_scales), .storage(scales_storage), .row(scale_row), .scales(latest)
    );
  end else begin : g_no_scales
    wire unused = &{takes_scales, scales_storage, scale_row};
    assign latest = '0;
  end

  tile_header_t header;
  lane_t [OUTPUTS-1:0] lanes;
  logic [OUTPUTS-1:0][INPUTS-1:0] guests;
  dtype_e target;
  logic scaled;
  logic [ROWS-1:0][15:0] ends;
  logic [count_bits(STEPS+DEPTH)-1:0] step;
  logic [WIDEN_LANES-1:0][INPUTS-1:0][15:0] widened;

  wire unused = &storage;

  assign done = holds && int'(step) == STEPS + DEPTH;
  assign works = !freeze && holds && !done;
  assign weights = TILE_BITS'({guests, lanes, tile_header_t'{target, header.mode, header.first_block}});

  for (genvar index = 0; index < WIDEN_LANES; index++) begin : g_lane
    logic [INPUTS-1:0][7:0] own_codes;
    logic [INPUTS*MAX_MERGE-1:0] masks;
    logic [INPUTS-1:0] own_guests;
    scale_t [ROWS-1:0] own_scales, guest_scales;

    always_comb begin
      {own_codes, masks, own_guests, own_scales, guest_scales} = '0;
      for (int lane = index; lane < OUTPUTS; lane += WIDEN_LANES) begin
        if (lane == index || int'(step) == lane / WIDEN_LANES) begin
          for (int slot = 0; slot < INPUTS; slot++) own_codes[slot] = lanes[lane].slots[slot][7:0];
          {masks, own_guests} = {lanes[lane].masks, guests[lane]};
          {own_scales, guest_scales} = {scales[lane], scales[(lane+OUTPUTS-1)%OUTPUTS]};
        end
      end
    end

    lane_widener #(
        .INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .BORROWING(BORROWING), .SCALE_ROWS(SCALE_ROWS)
    ) u_lane (
        .*, .moves(works), .dtype(header.dtype), .blocks(blocks_in(header.mode)),
        .to_fp16(target == DtypeFp16), .codes(own_codes), .guests(own_guests), .weights(widened[index])
    );
  end

  // A code of 4 bits is an int8 as it lies in its slot.
  always_ff @(posedge clock) begin
    if (load) begin
      {guests, lanes, header} <= $bits({guests, lanes, header})'(codes);
      {scales, target, scaled} <= {latest, storage.target, storage.scaled};
      for (int row = 0; row < ROWS; row++) begin
        automatic int position = int'(newest_position) - row * int'(storage.group);
        ends[row] <= position > 0 ? 16'(position) : '0;
      end
    end else if (works && target != DtypeInt8) begin
      for (int lane = 0; lane < OUTPUTS; lane++) begin
        if (int'(step) == lane / WIDEN_LANES + DEPTH) lanes[lane].slots <= widened[lane%WIDEN_LANES];
      end
    end
    step  <= load ? '0 : step + $bits(step)'(works);
    holds <= !reset && (load || holds && !hand_over);
  end

endmodule
