// (sum + bias) x scale, ReLU and conversion, in a pipeline of `STAGES` registers. The first is the
// accumulator memory's own, so `sums` come a cycle after the other inputs. With four there is one
// behind each step; fewer leave some out, and more stand at the end.
//
// Sums of int8 keep 53 bits up to the conversion, and those of bf16 are rounded to fp32 at each step.
module output_stage
  import instructions_pkg::*;
  import mac_pkg::*;
#(
    parameter int LANES  = 4,
    parameter int STAGES = 4
) (
    input logic              clock,
    input logic [STAGES-1:0] load,
    input logic [STAGES-1:0] full,

    input logic                   bf16,
    input logic                   zeros,  // Stand for the sums.
    input logic                   float_bias,
    input logic [LANES-1:0][31:0] bias,
    input logic [           63:0] scale,
    input logic                   relu,
    input dtype_e                 dtype,
    input logic [LANES-1:0][31:0] sums,

    output logic [LANES-1:0][31:0] results
);

  // The register that each step reads.
  localparam int SCALING = STAGES >= 3 ? 1 : 0;
  localparam int CONVERTING = STAGES >= 2 ? SCALING + 1 : 0;

  typedef struct packed {
    logic bf16;
    logic [63:0] scale;
    logic relu;
    dtype_e dtype;
  } control_t;

  control_t biasing, scaling, converting;
  logic from_zero, bias_is_float;
  logic [LANES-1:0][31:0] offsets;

  always_ff @(posedge clock) begin
    if (load[0]) begin
      biasing <= '{bf16: bf16, scale: scale, relu: relu, dtype: dtype};
      {from_zero, bias_is_float, offsets} <= {zeros, float_bias, bias};
    end
  end

  // Bias. An integer one is added exactly, before the sum becomes a float.
  logic bias_integers, bias_floats;
  logic [LANES-1:0][31:0] values, narrow_biased;
  logic [LANES-1:0][32:0] exact;
  logic [LANES-1:0][63:0] wide_values, wide_offsets, wide_biased, biased, factors;

  assign bias_integers = full[0] && !biasing.bf16;
  assign bias_floats = full[0] && biasing.bf16;
  assign values = from_zero ? '0 : sums;

  always_comb begin
    for (int lane = 0; lane < LANES; lane++) begin
      exact[lane] = 33'(signed'(values[lane])) + (bias_is_float ? '0 : 33'(signed'(offsets[lane])));
    end
  end

  float_from_integer #(33, 11, 52, LANES) u_widen_sums (
      .enable(bias_integers), .value(exact), .result(wide_values)
  );
  float_convert #(8, 23, 11, 52, LANES) u_widen_bias (
      .enable(bias_integers && bias_is_float), .value(offsets), .result(wide_offsets)
  );
  float_add #(11, 52, LANES) u_wide_bias (
      .enable(bias_integers && bias_is_float), .a(wide_values), .b(wide_offsets), .sum(wide_biased)
  );
  float_add #(8, 23, LANES) u_narrow_bias (
      .enable(bias_floats), .a(values), .b(offsets), .sum(narrow_biased)
  );

  always_comb begin
    biased = bias_is_float ? wide_biased : wide_values;
    if (biasing.bf16) biased[LANES-1:0] = $bits(biased)'(narrow_biased);
  end

  register_slice #(STAGES, 1, SCALING, $bits(control_t) + 64 * LANES) u_biased (
      .clock, .load, .in({biasing, biased}), .out({scaling, factors})
  );

  // Scale.
  logic scale_floats;
  logic [31:0] narrow_scale;
  logic [LANES-1:0][31:0] narrow_scaled;
  logic [LANES-1:0][63:0] wide_scaled, widened, scaled;

  assign scale_floats = full[SCALING] && scaling.bf16;

  float_multiply #(11, 52, 52, LANES) u_wide_scale (
      .enable(full[SCALING] && !scaling.bf16), .a(factors), .b({LANES{scaling.scale}}),
      .product(wide_scaled)
  );
  float_convert #(11, 52, 8, 23) u_round_scale (
      .enable(scale_floats), .value(scaling.scale), .result(narrow_scale)
  );
  float_multiply #(8, 23, 23, LANES) u_narrow_scale (
      .enable(scale_floats), .a((32 * LANES)'(factors)), .b({LANES{narrow_scale}}),
      .product(narrow_scaled)
  );
  float_convert #(8, 23, 11, 52, LANES) u_widen_scaled (
      .enable(scale_floats), .value(narrow_scaled), .result(widened)
  );

  register_slice #(STAGES, SCALING + 1, CONVERTING - SCALING, $bits(control_t) + 64 * LANES) u_scaled (
      .clock, .load, .in({scaling, scaling.bf16 ? widened : wide_scaled}), .out({converting, scaled})
  );

  // Conversion and ReLU. A NaN is positive here, and a negative zero stays as it is.
  logic [LANES-1:0][31:0] as_integer, as_fp32, converted;
  logic [LANES-1:0][15:0] as_bf16;

  float_to_integer #(11, 52, 32, LANES) u_to_integer (
      .enable(full[CONVERTING] && is_integer(converting.dtype)), .value(scaled), .result(as_integer)
  );
  float_convert #(11, 52, 8, 23, LANES) u_to_fp32 (
      .enable(full[CONVERTING] && converting.dtype == DtypeFp32), .value(scaled), .result(as_fp32)
  );
  float_convert #(11, 52, 8, 7, LANES) u_to_bf16 (
      .enable(full[CONVERTING] && converting.dtype == DtypeBf16), .value(scaled), .result(as_bf16)
  );

  always_comb begin
    for (int lane = 0; lane < LANES; lane++) begin
      unique case (converting.dtype)
        DtypeInt8:  converted[lane] = saturate_to_int8(as_integer[lane]);
        DtypeInt32: converted[lane] = as_integer[lane];
        DtypeBf16:  converted[lane] = {as_bf16[lane], 16'b0};
        default:    converted[lane] = as_fp32[lane];
      endcase
      if (converting.relu && scaled[lane][63] && scaled[lane][62:0] != '0) converted[lane] = '0;
    end
  end

  register_slice #(STAGES, CONVERTING + 1, STAGES - 1 - CONVERTING, 32 * LANES) u_converted (
      .clock, .load, .in(converted), .out(results)
  );

  logic unused;
  assign unused = &{full, converting.bf16, converting.scale};

endmodule
