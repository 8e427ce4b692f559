// One output of the array. A row that is selected in cycle t is multiplied in t + 1. Integer products
// go through one carry-save tree in t + 2 and meet the partial sum in t + 3; floats take longer.
module mac_lane
  import lacuna_pkg::*;
  import mac_pkg::*;
#(
    parameter int INPUTS = 4,
    parameter int SET = 4,
    parameter int MAX_MERGE = 8,
    parameter int BUFFERS = 2,
    parameter bit TREE = 0,
    parameter bit BORROWING = 0,
    parameter bit GATING = 0,
    parameter int INT8_RATE = 1,
    parameter int INT4_RATE = 0,
    parameter int BF16_RATE = 1,
    parameter int FP16_RATE = 0,
    parameter int FP8_RATE = 0,
    localparam int POSITIONS = MAX_MERGE * INPUTS,
    localparam int TOTAL_BITS = INTEGER_BITS + $clog2(INPUTS)
) (
    input logic clock,

    input logic                           load,
    input logic [index_bits(BUFFERS)-1:0] load_buffer,
    input logic [INPUTS-1:0][15:0]        slots,
    input logic [INPUTS-1:0]              guest_slots,
    input logic [POSITIONS-1:0]           masks,
    input logic                           masked,
    input logic [POSITIONS-1:0]           present,
    input logic                           decode,
    input logic [index_bits(BUFFERS)-1:0] decode_buffer,

    input logic                           select,
    input logic [index_bits(BUFFERS)-1:0] pass_buffer,
    input logic                           empty,
    input operands_t                      operands,
    input logic [15:0][POSITIONS-1:0]     planes,
    output logic [count_bits(INPUTS):0]   gated,

    input  logic        multiply,
    input  operands_t   multiplied,  // `operands`, a cycle later.
    input  logic        add_integers,
    input  logic        add_floats,
    input  logic        opens_apart,
    input  logic        closes_apart,
    input  logic        store_floats,
    input  logic [31:0] partial,
    output logic [31:0] sum,

    // The sums of guests, as int32 and as fp32: to the lane before, and from the next.
    output logic [TOTAL_BITS+31:0] handed,
    input  logic [TOTAL_BITS+31:0] returned
);
  /* verilator no_inline_module */

  logic [INPUTS-1:0][15:0] weights, activations;
  logic [INPUTS-1:0] guests, still;
  product_t [INPUTS-1:0] products;
  logic [31:0] integer_sum, float_sum;

  operand_selector #(
      .INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .BUFFERS(BUFFERS), .BORROWING(BORROWING),
      .GATING(GATING)
  ) u_selector (
      .*, .marked(MAX_MERGE > 1 && masked ? masks & present : present)
  );
  multipliers #(
      .INPUTS(INPUTS),
      .INT8_RATE(INT8_RATE), .INT4_RATE(INT4_RATE), .BF16_RATE(BF16_RATE), .FP16_RATE(FP16_RATE), .FP8_RATE(FP8_RATE)
  ) u_multipliers (.*, .enable(multiply), .operands(multiplied));
  integer_adders #(.INPUTS(INPUTS), .BORROWING(BORROWING)) u_integer_adders (
      .*, .enable(add_integers), .handed(handed[32+:TOTAL_BITS]), .returned(returned[32+:TOTAL_BITS]),
      .sum(integer_sum)
  );

  if (BF16_RATE > 0) begin : g_floats
    float_adders #(
        .INPUTS(INPUTS), .TREE(TREE), .BORROWING(BORROWING), .DIGITS(FP8_RATE > 1 ? 24 : FP16_RATE > 0 ? 22 : 16)
    ) u_float_adders (
        .*, .enable(add_floats), .handed(handed[31:0]), .returned(returned[31:0]), .sum(float_sum)
    );
  end else begin : g_integers
    wire unused = &{add_floats, opens_apart, closes_apart, returned[31:0], products};
    assign {handed[31:0], float_sum} = '0;
  end

  assign sum = BF16_RATE > 0 && store_floats ? float_sum : integer_sum;

endmodule
