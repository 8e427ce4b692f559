// A lane's share of the tile buffers, and the logarithmic compaction network that brings each
// weight its activation. Both operands are registered at the end of the cycle that selects them.
module operand_selector
  import lacuna_pkg::*;
  import mac_pkg::*;
#(
    parameter int INPUTS = 4,
    parameter int SET = 4,
    parameter int MAX_MERGE = 8,
    parameter int BUFFERS = 2,
    parameter bit BORROWING = 0,
    parameter bit GATING = 0,
    localparam int POSITIONS = MAX_MERGE * INPUTS
) (
    input logic clock,

    input logic                           load,
    input logic [index_bits(BUFFERS)-1:0] load_buffer,
    input logic [INPUTS-1:0][15:0]        slots,
    input logic [INPUTS-1:0]              guest_slots,
    input logic [POSITIONS-1:0]           marked,  // The positions that the slots stand for.
    input logic                           decode,  // `load` and its buffer, a cycle later.
    input logic [index_bits(BUFFERS)-1:0] decode_buffer,

    input  logic                           select,
    input  logic [index_bits(BUFFERS)-1:0] pass_buffer,
    input  logic                           empty,  // The pass has no tile.
    input  operands_t                      operands,
    input  logic [15:0][POSITIONS-1:0]     planes,
    output logic [INPUTS-1:0][15:0]        weights,
    output logic [INPUTS-1:0][15:0]        activations,
    output logic [INPUTS-1:0]              guests,
    output logic [INPUTS-1:0]              still,  // The slot's registers kept their old operands.
    output logic [count_bits(INPUTS):0]    gated   // In the cycle of `select`: non-zeros that will be.
);

  localparam int WINDOW = MAX_MERGE * SET;
  localparam int STAGES = count_bits(WINDOW - SET);

  logic [INPUTS-1:0][15:0] stored;
  logic [STAGES-1:0][POSITIONS-1:0] decoded_takes, takes;
  logic [INPUTS-1:0] decoded_live, live, stored_guests;

  register_file #(.WORDS(BUFFERS), .BITS(17 * INPUTS)) u_weights (
      .clock, .write(load), .write_address(load_buffer), .write_data({guest_slots, slots}),
      .read_address(pass_buffer), .read_data({stored_guests, stored})
  );
  register_file #(.WORDS(BUFFERS), .BITS(STAGES * POSITIONS + INPUTS)) u_settings (
      .clock, .write(decode), .write_address(decode_buffer), .write_data({decoded_takes, decoded_live}),
      .read_address(pass_buffer), .read_data({takes, live})
  );

  if (MAX_MERGE > 1) begin : g_merged
    mask_decoder #(.SETS(INPUTS / SET), .SET(SET), .WINDOW(WINDOW), .STAGES(STAGES)) u_decoder (
        .clock, .load, .masks(marked), .decode, .takes(decoded_takes), .live(decoded_live)
    );
  end else begin : g_dense
    assign decoded_takes = '0;
    always_ff @(posedge clock) if (load) decoded_live <= marked;
  end

  logic [INPUTS-1:0][7:0] low, high;
  logic [INPUTS-1:0] rests;
  logic wide;

  assign wide = is_wide(operands.rows, operands.paired);

  compaction_network #(.INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .STAGES(STAGES)) u_low (
      .enable(select), .takes, .planes(planes[7:0]), .chosen(low)
  );
  compaction_network #(.INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .STAGES(STAGES)) u_high (
      .enable(select && wide), .takes, .planes(planes[15:8]), .chosen(high)
  );

  always_comb begin
    {rests, gated} = '0;
    for (int slot = 0; slot < INPUTS; slot++) begin
      if (GATING && select && live[slot] && !empty) begin
        rests[slot] = is_zero_byte(operands.rows, operands.zero, 1'b0, low[slot]) &&
            (!wide || is_zero_byte(operands.rows, operands.zero, 1'b1, high[slot])) &&
            is_finite(operands.weights, stored[slot]);
        gated += rests[slot] ? $bits(gated)'(count_nonzeros(operands.weights, operands.paired, stored[slot])) : '0;
      end
    end
  end

  always_ff @(posedge clock) begin
    if (select) begin
      still  <= rests;
      guests <= BORROWING && !empty ? stored_guests : '0;
      for (int slot = 0; slot < INPUTS; slot++) begin
        if (!rests[slot]) begin
          weights[slot] <= live[slot] && !empty ? stored[slot] : '0;
          activations[slot][7:0] <= low[slot];
          if (wide) activations[slot][15:8] <= high[slot];
        end
      end
    end
  end

endmodule
