// Stage one, in two cycles. The first checks an item's masks and counts how far each value has to move,
// and the second moves the values.
module record_decoder
  import lacuna_pkg::*, instructions_pkg::*, tile_pkg::*, decompress_pkg::*;
#(
    parameter int INPUTS    = 8,
    parameter int SET       = 4,
    parameter int MAX_MERGE = 8,
    parameter int ANY_MERGE = 0,

    localparam int WINDOW = MAX_MERGE * SET,
    localparam int VALUES = item_values(INPUTS, SET)
) (
    input logic clock,

    input logic                 load,
    input logic                 of_masks,
    input blocks_t              blocks,
    input dtype_e               dtype,
    input record_format_e       format,
    input logic [16*VALUES-1:0] item,

    // After `load`. The record's slots so far come in, as its masks may spread them.
    input  logic                   finish,
    input  logic [2*SET-1:0][15:0] stored,
    output logic [2*SET-1:0][15:0] slots,
    output logic [1:0][WINDOW-1:0] second_masks,
    output logic [INPUTS-1:0][15:0] row,
    output logic                   bad
);
  /* verilator no_inline_module */

  localparam int MASK_BITS = 2 * SET + 2 * WINDOW;
  localparam int STAGES = count_bits(SET);

  typedef logic [WINDOW-1:0] mask_t;

  // With each bit doubled, the masks of pairs are those of two stages. That never gives an odd SET.
  logic [MASK_BITS-1:0] masks;
  logic [2*WINDOW-1:0] both;
  mask_t [1:0] seconds;
  logic [2*SET-1:0][count_bits(2*SET)-1:0] zeros;
  logic [count_bits(2*SET)-1:0] ones;

  always_comb begin
    {masks, both, seconds} = 'x;
    if (load && of_masks) begin
      for (int place = 0; place < MASK_BITS; place++) begin
        masks[place] = format == FormatTwoStagePairs ? item[place/2] : item[place];
      end
      both = format == FormatBitmask ? masks[2*WINDOW-1:0] : masks[2*SET+:2*WINDOW];
      seconds = both;
      for (int count = 2; count < MAX_MERGE; count++) begin
        if (has_mode(count, MAX_MERGE, ANY_MERGE) && int'(blocks) == count) begin
          seconds = {mask_t'(both >> count * SET), mask_t'(both) & ~(~mask_t'(0) << count * SET)};
        end
      end
    end
  end

  zero_counter #(.PLACES(2 * SET)) u_zeros (
      .enable(load && of_masks), .mask(masks[2*SET-1:0]), .below(zeros), .ones
  );

  logic copies, spreads;
  logic [VALUES-1:0][15:0] values;
  logic [2*SET-1:0] first_mask;
  logic [2*SET-1:0][STAGES-1:0] distances;

  always_ff @(posedge clock) begin
    if (load) begin
      copies <= !of_masks;
      spreads <= of_masks && format != FormatBitmask;
      bad <= of_masks && (format != FormatBitmask && int'(ones) != SET || MAX_MERGE > 1 && blocks != 1 &&
          (int'($countones(seconds[0])) != SET || int'($countones(seconds[1])) != SET));
    end
    if (load && of_masks) begin
      {second_masks, first_mask} <= {seconds, masks[2*SET-1:0]};
      for (int slot = 0; slot < 2 * SET; slot++) distances[slot] <= STAGES'(zeros[slot]);
    end
    if (load && !of_masks) begin
      for (int place = 0; place < VALUES; place++) begin
        values[place] <= element(dtype, item[16*place+:16], item[8*place+:8], item[4*place+:4]);
      end
    end
  end

  assign row = values[INPUTS-1:0];

  // A compaction network, backwards: stage k takes from 2^k below if the slot's distance has bit k.
  always_comb begin
    slots = copies ? values[2*SET-1:0] : stored;
    if (finish && spreads) begin
      slots = {2{stored[SET-1:0]}};
      for (int stage = STAGES - 1; stage >= 0; stage--) begin
        for (int slot = 2 * SET - 1; slot >= 1 << stage; slot--) begin
          if (distances[slot][stage]) slots[slot] = slots[slot-(1<<stage)];
        end
      end
      for (int slot = 0; slot < 2 * SET; slot++) if (!first_mask[slot]) slots[slot] = '0;
    end
  end

endmodule
