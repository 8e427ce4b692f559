// A lane's multipliers. Each is one Baugh-Wooley array of 9 x 9 bits, or 12 x 12 with fp16. It takes
// two integers less their zero points, or the significands of two floats. A rate of 2 adds a narrower
// one, and an adder for the two products. A zero weight gives zero, whatever its activation is.
module multipliers
  import instructions_pkg::*;
  import mac_pkg::*;
#(
    parameter int INPUTS = 4,
    parameter int INT8_RATE = 1,
    parameter int INT4_RATE = 0,
    parameter int BF16_RATE = 1,
    parameter int FP16_RATE = 0,
    parameter int FP8_RATE = 0
) (
    input  logic                        clock,
    input  logic                        enable,
    input  operands_t                   operands,
    input  logic     [INPUTS-1:0][15:0] weights,
    input  logic     [INPUTS-1:0][15:0] activations,
    input  logic     [INPUTS-1:0]       guests,
    input  logic     [INPUTS-1:0]       still,  // Its product is zero, whatever the operands are.
    output product_t [INPUTS-1:0]       products
);

  localparam int BITS = FP16_RATE > 0 ? 12 : 9;
  localparam int SECOND_BITS = INT8_RATE > 1 ? 8 : 4;

  // significand x 2^(exponent - 137). It need not be normalised.
  typedef struct packed {
    logic negative;
    logic special;  // Infinite, or a NaN.
    logic nan;
    logic [7:0] exponent;
    logic [10:0] significand;
  } number_t;

  function automatic number_t from_fp16(logic [15:0] code);
    logic normal = code[14:10] != '0;
    return {code[15], &code[14:10], &code[14:10] && code[9:0] != '0,
            (8'(code[14:10]) | 8'(!normal)) + 8'd112, normal, code[9:0]};
  endfunction

  function automatic number_t from_fp8(dtype_e dtype, logic [7:0] code);
    logic normal = code[6:3] != '0;
    if (dtype == DtypeFp8E5m2) return from_fp16({code, 8'b0});
    return {code[7], {2{&code[6:0]}}, (8'(code[6:3]) | 8'(!normal)) + 8'd120, normal, code[2:0], 7'b0};
  endfunction

  function automatic number_t from_bf16(logic [15:0] code);
    logic normal = code[14:7] != '0;
    return {code[15], &code[14:7], &code[14:7] && code[6:0] != '0, code[14:7] | 8'(!normal), normal,
            code[6:0], 3'b0};
  endfunction

  // To bf16's eight bits. Three steps of normalising leave a subnormal no more than those.
  function automatic number_t rounded(number_t x);
    logic [1:0] left = x.significand[10] ? 0 : x.significand[9] ? 1 : x.significand[8] ? 2 : 3;
    logic [10:0] bits = x.significand << left;
    logic [8:0] kept = 9'(bits[10:3]) + 9'(bits[2] && (bits[3] || bits[1:0] != '0));
    return {x.negative, x.special, x.nan, x.exponent - 8'(left) + 8'(kept[8]), kept[8] || kept[7],
            kept[6:0], 3'b0};
  endfunction

  function automatic number_t float_weight(dtype_e dtype, logic [15:0] code);
    if (FP16_RATE > 0 && dtype == DtypeFp16) return from_fp16(code);
    return FP8_RATE > 0 && is_fp8(dtype) ? from_fp8(dtype, code[7:0]) : from_bf16(code);
  endfunction

  function automatic number_t float_activation(dtype_e tile, dtype_e dtype, logic [15:0] code);
    logic negative = dtype == DtypeInt8 && code[7];
    if (is_integer(dtype)) return {negative, 2'b0, 8'd134, negative ? -code[7:0] : code[7:0], 3'b0};
    if (is_fp8(dtype)) return from_fp8(dtype, code[7:0]);
    if (dtype == DtypeBf16) return from_bf16(code);
    return FP16_RATE > 0 && tile == DtypeFp16 ? from_fp16(code) : rounded(from_fp16(code));
  endfunction

  function automatic logic [2*BITS-1:0] signed_product(logic [BITS-1:0] a, logic [BITS-1:0] b);
    logic [BITS-1:0] top = BITS'(1) << BITS - 1;
    logic [2*BITS-1:0] rows = {top | BITS'(1), BITS'(0)};
    for (int row = 0; row < BITS; row++) begin
      rows += {BITS'(0), a & {BITS{b[row]}} ^ (row == BITS - 1 ? ~top : top)} << row;
    end
    return rows;
  endfunction

  // Whether the product is not finite, and whether it is a NaN.
  function automatic logic [1:0] specials(number_t w, number_t x);
    logic unused = &{w, x};
    return {w.significand != '0 && (w.special || x.special), w.nan || x.nan || x.significand == '0};
  endfunction

  function automatic product_t product_of(operands_t formats, logic [15:0] weight, logic [15:0] activation);
    /* verilator no_inline_task */
    logic floats = BF16_RATE > 0 && !is_integer(formats.weights);
    logic paired = (INT8_RATE > 1 || INT4_RATE > 1) && formats.paired;
    number_t w = float_weight(formats.weights, weight);
    number_t x = float_activation(formats.weights, formats.rows, activation);
    logic signed [8:0] whole_w = {weight[paired ? 7 : 8], weight[7:0]};
    logic signed [8:0] whole_x = less_zero(formats.rows, activation[7:0], formats.zero);
    logic signed [8:0] second_x = less_zero(formats.rows, activation[15:8], formats.zero);
    logic signed [SECOND_BITS-1:0] second_w = paired ? weight[8+:SECOND_BITS] : '0;
    logic [2*BITS-1:0] digits = signed_product(floats ? {1'b0, w.significand[10-:BITS-1]} : BITS'(whole_w),
                                               floats ? {1'b0, x.significand[10-:BITS-1]} : BITS'(whole_x));
    logic [1:0] special = specials(w, x);
    product_t product = '0;
    if (BF16_RATE > 0) begin
      product.negative  = w.negative ^ x.negative;
      product.exponents = special[1] ? '1 : 9'(w.exponent) + 9'(x.exponent);
      product.digits    = 24'(digits) << 26 - 2 * BITS;
      if (special[1]) product.digits[23] = special[0];
    end
    if (!floats) product.digits[23-:INTEGER_BITS] = INTEGER_BITS'(digits) + INTEGER_BITS'(second_w * second_x);
    return product;
  endfunction

  function automatic logic [31:0] fp8_product(logic [7:0] weight, logic [7:0] activation);
    number_t w = from_fp8(operands.weights, weight), x = from_fp8(operands.rows, activation);
    logic [1:0] special = specials(w, x);
    logic [7:0] digits = 8'(w.significand[10:7]) * 8'(x.significand[10:7]);
    logic [2:0] left = '0;
    for (int step = 2; step >= 0; step--) begin
      if (digits >> 8 - 2 ** step == '0) {digits, left[step]} = {digits << 2 ** step, 1'b1};
    end
    if (special[1]) return {w.negative ^ x.negative, 8'hFF, special[0], 22'b0};
    return digits[7] ? {w.negative ^ x.negative, w.exponent + x.exponent - 8'd126 - 8'(left), digits[6:0], 16'b0} : '0;
  endfunction

  function automatic product_t from_fp32(logic [31:0] value);
    if (&value[30:23]) return {1'b0, value[31], 9'h1FF, value[22], 23'b0};
    return {1'b0, value[31], 9'(value[30:23]) + 9'd126, value[30:23] != '0, value[22:0]};
  endfunction

  logic float_pairs;
  logic [INPUTS-1:0][31:0] pair_sums;

  if (FP8_RATE > 1) begin : g_float_pairs
    logic [INPUTS-1:0][31:0] a, b;

    assign float_pairs = operands.paired && !is_integer(operands.weights);

    always_comb begin
      {a, b} = 'x;
      if (enable && float_pairs) begin
        for (int slot = 0; slot < INPUTS; slot++) begin
          a[slot] = fp8_product(weights[slot][7:0], activations[slot][7:0]);
          b[slot] = fp8_product(weights[slot][15:8], activations[slot][15:8]);
        end
      end
    end

    float_add #(.LANES(INPUTS)) u_add (.enable(enable && float_pairs), .a, .b, .sum(pair_sums));
  end else begin : g_single_floats
    assign {float_pairs, pair_sums} = '0;
  end

  always_ff @(posedge clock) begin
    if (enable) begin
      for (int slot = 0; slot < INPUTS; slot++) begin
        products[slot] <= still[slot] ? '0 :
            float_pairs ? from_fp32(pair_sums[slot]) : product_of(operands, weights[slot], activations[slot]);
        products[slot].guest <= guests[slot];
      end
    end
  end

endmodule
