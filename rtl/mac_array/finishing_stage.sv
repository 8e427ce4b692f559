// Adds the residual, clamps and converts again, in the last two of `STAGES` registers. `values`
// come from the register before those, and the other inputs enter with the first. A row without a
// finish passes unchanged.
module finishing_stage
  import instructions_pkg::*;
  import mac_pkg::*;
#(
    parameter int LANES  = 4,
    parameter int STAGES = 6,
    parameter bit FP16   = 0,
    parameter bit FP8    = 0
) (
    input logic              clock,
    input logic [STAGES-1:0] load,
    input logic [STAGES-1:0] full,

    input dtype_e                 dtype,  // Of `values`.
    input logic                   has_finish,
    input finish_t                finish,
    input logic [32*LANES-1:0]    residual_row,
    input logic [LANES-1:0][31:0] values,

    output logic [LANES-1:0][31:0] results
);

  // The register that each step reads.
  localparam int ADDING = STAGES - 3;
  localparam int CLAMPING = STAGES - 2;

  typedef struct packed {
    logic active;
    logic integers;
    logic integer_values;
    logic has_residual;
    dtype_e residual_dtype;
    logic [1:0][31:0] bounds;  // High and low, in the type of the arithmetic.
    dtype_e dtype;
  } control_t;

  control_t entering, adding, clamping;
  logic [1:0][31:0] integer_bounds, float_bounds;
  logic [32*LANES-1:0] row;

  float_to_integer #(11, 52, 32, 2) u_integer_bounds (
      .enable(has_finish), .value({finish.high, finish.low}), .result(integer_bounds)
  );
  float_convert #(11, 52, 8, 23, 2) u_float_bounds (
      .enable(has_finish), .value({finish.high, finish.low}), .result(float_bounds)
  );

  always_comb begin
    entering.active = has_finish;
    entering.integer_values = is_integer(dtype);
    entering.integers =
        is_integer(dtype) && (!finish.has_residual || is_integer(finish.residual.dtype));
    entering.has_residual = has_finish && finish.has_residual;
    entering.residual_dtype = finish.residual.dtype;
    entering.bounds = entering.integers ? integer_bounds : float_bounds;
    entering.dtype = finish.dtype;
  end

  register_slice #(STAGES, 0, ADDING + 1, $bits(control_t) + 32 * LANES) u_waiting (
      .clock, .load, .in({entering, residual_row}), .out({adding, row})
  );

  // Residual. At most one of the two addends is an integer that has to become a float.
  logic add_floats, mixed;
  logic [LANES-1:0][31:0] residuals, as_float, a, b, float_sums, added, sums;

  assign add_floats = full[ADDING] && adding.has_residual && !adding.integers;
  assign mixed = adding.integer_values || is_integer(adding.residual_dtype);

  always_comb begin
    for (int lane = 0; lane < LANES; lane++) begin
      unique case (adding.residual_dtype)
        DtypeInt8:  residuals[lane] = 32'(signed'(row[8*lane+:8]));
        DtypeUint8: residuals[lane] = 32'(row[8*lane+:8]);
        DtypeBf16:  residuals[lane] = {row[16*lane+:16], 16'b0};
        default:    residuals[lane] = row[32*lane+:32];
      endcase
    end
  end

  assign {a, b} = adding.integer_values ? {values, residuals} : {residuals, values};

  float_from_integer #(32, 8, 23, LANES) u_to_float (
      .enable(add_floats && mixed), .value(a), .result(as_float)
  );
  float_add #(8, 23, LANES) u_add (
      .enable(add_floats), .a(mixed ? as_float : a), .b, .sum(float_sums)
  );

  function automatic logic [31:0] saturating_add(logic [31:0] x, logic [31:0] y);
    logic [31:0] sum = x + y;
    return x[31] == y[31] && sum[31] != x[31] ? {x[31], {31{!x[31]}}} : sum;
  endfunction

  always_comb begin
    added = add_floats ? float_sums : values;
    if (adding.has_residual && adding.integers) begin
      for (int lane = 0; lane < LANES; lane++) added[lane] = saturating_add(a[lane], b[lane]);
    end
  end

  always_ff @(posedge clock) if (load[CLAMPING]) {clamping, sums} <= {adding, added};

  // Clamp. Floats order as integers do, once a negative one's magnitude is inverted.
  function automatic logic less(logic integers, logic [31:0] x, logic [31:0] y);
    /* verilator no_inline_task */
    logic nan = x[30:0] > 31'h7F80_0000 || y[30:0] > 31'h7F80_0000;
    logic zeros = (x[30:0] | y[30:0]) == '0;
    logic [31:0] x_key = x ^ {1'b0, {31{x[31] && !integers}}};
    logic [31:0] y_key = y ^ {1'b0, {31{y[31] && !integers}}};
    return signed'(x_key) < signed'(y_key) && (integers || !nan && !zeros);
  endfunction

  logic from_integers, from_floats;
  logic [LANES-1:0][31:0] clamped, float_as_integer, integer_as_fp32;
  logic [LANES-1:0][15:0] float_as_bf16, integer_as_bf16, small_codes;
  logic to_small;

  assign from_integers = full[CLAMPING] && clamping.active && clamping.integers;
  assign from_floats = full[CLAMPING] && clamping.active && !clamping.integers;

  always_comb begin
    clamped = sums;
    if (from_integers || from_floats) begin
      for (int lane = 0; lane < LANES; lane++) begin
        if (less(from_integers, clamped[lane], clamping.bounds[0])) clamped[lane] = clamping.bounds[0];
        if (less(from_integers, clamping.bounds[1], clamped[lane])) clamped[lane] = clamping.bounds[1];
      end
    end
  end

  float_to_integer #(8, 23, 32, LANES) u_float_to_integer (
      .enable(from_floats), .value(clamped), .result(float_as_integer)
  );
  float_convert #(8, 23, 8, 7, LANES) u_float_to_bf16 (
      .enable(from_floats), .value(clamped), .result(float_as_bf16)
  );
  float_from_integer #(32, 8, 23, LANES) u_integer_to_fp32 (
      .enable(from_integers), .value(clamped), .result(integer_as_fp32)
  );
  float_from_integer #(32, 8, 7, LANES) u_integer_to_bf16 (
      .enable(from_integers), .value(clamped), .result(integer_as_bf16)
  );

  assign to_small = (FP16 || FP8) && !is_result_type(clamping.dtype);

  small_floats #(.LANES(LANES), .FP16(FP16), .FP8(FP8)) u_small (
      .enable(to_small && (from_integers || from_floats)), .dtype(clamping.dtype),
      .values(from_integers ? integer_as_fp32 : clamped), .codes(small_codes)
  );

  always_ff @(posedge clock) begin
    if (load[STAGES-1]) begin
      for (int lane = 0; lane < LANES; lane++) begin
        automatic logic [31:0] whole = from_integers ? clamped[lane] : float_as_integer[lane];
        automatic logic [15:0] half = from_integers ? integer_as_bf16[lane] : float_as_bf16[lane];
        if (!clamping.active) results[lane] <= sums[lane];
        else if (to_small) results[lane] <= {small_codes[lane], 16'b0};
        else if (is_byte_integer(clamping.dtype)) results[lane] <= saturate_to_byte(clamping.dtype, whole, '0);
        else if (clamping.dtype == DtypeInt32) results[lane] <= whole;
        else if (clamping.dtype == DtypeBf16) results[lane] <= {half, 16'b0};
        else results[lane] <= from_integers ? integer_as_fp32[lane] : clamped[lane];
      end
    end
  end

  logic unused;
  assign unused = &{full, finish, clamping};

endmodule
