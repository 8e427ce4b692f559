// Widens one lane's codes in three cycles. The first gives each slot its scale and decodes it, the
// second multiplies to fp32, and the third rounds to bf16 or fp16.
module lane_widener
  import lacuna_pkg::*, instructions_pkg::*, tile_pkg::*, decompress_pkg::*;
#(
    parameter int INPUTS     = 8,
    parameter int SET        = 4,
    parameter int MAX_MERGE  = 8,
    parameter int BORROWING  = 0,
    parameter int SCALE_ROWS = 4,

    localparam int WINDOW = MAX_MERGE * SET,
    localparam int ROWS = larger(SCALE_ROWS, 1)
) (
    input logic clock,
    input logic moves,

    // These stay for the whole tile. Row r + 1 of the scales ends before position `ends[r]`.
    input dtype_e                  dtype,
    input blocks_t                 blocks,
    input logic                    scaled,
    input logic                    to_fp16,
    input logic [ROWS-1:0][15:0]   ends,

    input logic   [INPUTS-1:0][7:0]            codes,
    input logic   [INPUTS/SET-1:0][WINDOW-1:0] masks,
    input logic   [INPUTS-1:0]                 guests,
    input scale_t [ROWS-1:0]                   own_scales,
    input scale_t [ROWS-1:0]                   guest_scales,  // Those of the lane before.

    output logic [INPUTS-1:0][15:0] weights  // Of the codes of two moves ago.
);
  /* verilator no_inline_module */

  localparam scale_t ONE = '{factor: 32'h3F80_0000, zero_point: 8'd0};

  typedef logic [count_bits(WINDOW)-1:0] count_t;

  // Its magnitude is digits x 2^exponent.
  typedef struct packed {
    logic negative;
    logic nan;
    logic infinite;
    logic signed [5:0] exponent;
    logic [7:0] digits;
  } number_t;

  function automatic number_t decoded(logic [7:0] code, logic [7:0] zero_point);
    logic [7:0] turn = {dtype == DtypeInt8 || dtype == DtypeInt4, 7'd0};  // Signed ones count from 0.
    logic [8:0] steps = {1'b0, code ^ zero_point ^ turn} - {1'b0, zero_point ^ turn};
    number_t number = '{negative: code[7], default: '0};
    case (dtype)
      DtypeFp8E4m3, DtypeMxfp8: begin
        number.nan = &code[6:0];
        number.exponent = (6'(code[6:3]) | 6'(code[6:3] == 0)) - 6'd10;
        number.digits = 8'({code[6:3] != 0, code[2:0]});
      end
      DtypeFp8E5m2: begin
        {number.nan, number.infinite} = {&code[6:2] && code[1:0] != 0, &code[6:2]};
        number.exponent = (6'(code[6:2]) | 6'(code[6:2] == 0)) - 6'd17;
        number.digits = 8'({code[6:2] != 0, code[1:0]});
      end
      DtypeMxfp4: begin
        number.negative = code[3];
        number.exponent = (6'(code[2:1]) | 6'(code[2:1] == 0)) - 6'd2;
        number.digits = 8'({code[2:1] != 0, code[0]});
      end
      default: {number.negative, number.digits} = {steps[8], steps[8] ? -steps[7:0] : steps[7:0]};
    endcase
    return number;
  endfunction

  // ---- Choose. The slots are in the order of their positions, so a count says which lie before one.

  number_t [INPUTS-1:0] numbers;
  logic [INPUTS-1:0][31:0] factors;

  function automatic count_t slots_before(int set, logic [15:0] position);
    int span = int'(blocks) * SET;
    int past = int'(position) - set * span;
    count_t places = past <= 0 ? '0 : count_t'(past < span ? past : span);
    if (MAX_MERGE == 1 || blocks == 1) return places;
    return count_t'($countones(masks[set] & ~(~WINDOW'(0) << places)));
  endfunction

  always_ff @(posedge clock) begin
    if (moves) begin
      for (int set = 0; set < INPUTS / SET; set++) begin
        automatic count_t [ROWS-1:0] older = '0;
        for (int row = 0; row < SCALE_ROWS - 1; row++) older[row] = slots_before(set, ends[row]);
        for (int slot = set * SET; slot < (set + 1) * SET; slot++) begin
          automatic scale_t own = own_scales[0], guest = guest_scales[0];
          for (int row = 0; row < SCALE_ROWS - 1; row++) begin
            if (count_t'(slot % SET) < older[row]) {own, guest} = {own_scales[row+1], guest_scales[row+1]};
          end
          if (BORROWING != 0 && guests[slot]) own = guest;
          if (SCALE_ROWS == 0 || !scaled) own = ONE;
          numbers[slot] <= decoded(codes[slot], own.zero_point);
          factors[slot] <= own.factor;
        end
      end
    end
  end

  // ---- Multiply. A zero stays positive, whatever its scale.

  logic negative[INPUTS], nan[INPUTS], infinite[INPUTS];
  logic signed [9:0] scale[INPUTS];
  logic [31:0] significand[INPUTS];
  logic [INPUTS-1:0][31:0] multiplied, products;

  always_comb begin
    for (int slot = 0; slot < INPUTS; slot++) begin
      automatic number_t number = numbers[slot];
      automatic logic [7:0] exponent = factors[slot][30:23];
      automatic logic [22:0] fraction = factors[slot][22:0];
      automatic logic counts = number.digits != 0;
      negative[slot] = counts && number.negative != factors[slot][31];
      nan[slot] = number.nan || counts && &exponent && fraction != 0 ||
          number.infinite && {exponent, fraction} == 0;
      infinite[slot] = number.infinite || counts && &exponent;
      scale[slot] = (10'(exponent) | 10'(exponent == 0)) + 10'(signed'(number.exponent)) + 10'd7;
      significand[slot] = 32'(number.digits) * 32'({exponent != 0, fraction});
    end
  end

  float_round #(.SIGNIFICAND_BITS(32), .LANES(INPUTS)) u_round (.*, .enable(moves), .result(multiplied));

  always_ff @(posedge clock) if (moves) products <= multiplied;

  // ---- Round

  logic [INPUTS-1:0][15:0] halves;

  float_convert #(.EXPONENT_BITS(5), .FRACTION_BITS(10), .LANES(INPUTS)) u_fp16 (
      .enable(moves && to_fp16), .value(products), .result(halves)
  );

  always_comb begin
    for (int slot = 0; slot < INPUTS; slot++) begin
      automatic logic up = products[slot][15] && (products[slot][16] || products[slot][14:0] != 0);
      weights[slot] = to_fp16 ? halves[slot] : products[slot][31:16] + 16'(up);
    end
  end

endmodule
