// (sum + bias) x scale, ReLU and conversion, in a pipeline of `STAGES` registers. The first is the
// accumulator memory's own, so `sums` come a cycle after the other inputs. With four there is one
// behind each step; fewer leave some out, and more stand at the end.
//
// Sums of integers keep 53 bits up to the conversion, and those of floats are rounded to fp32 at each step.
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

    input logic                   floats,
    input logic                   zeros,  // Stand for the sums.
    input logic                   float_bias,
    input logic [LANES-1:0][31:0] bias,
    input logic [           63:0] scale,
    input logic                   has_scales,  // They stand for `scale`.
    input logic [LANES-1:0][31:0] scales,
    input logic [            7:0] zero_point,
    input logic                   relu,
    input dtype_e                 dtype,
    input logic [LANES-1:0][31:0] sums,

    output logic [LANES-1:0][31:0] results
);

  // The register that each step reads.
  localparam int SCALING = STAGES >= 3 ? 1 : 0;
  localparam int CONVERTING = STAGES >= 2 ? SCALING + 1 : 0;

  typedef struct packed {
    logic floats;
    logic [63:0] scale;
    logic has_scales;
    logic [7:0] zero_point;
    logic relu;
    dtype_e dtype;
  } control_t;

  control_t biasing, scaling, converting;
  logic from_zero, bias_is_float;
  logic [LANES-1:0][31:0] offsets, waiting_scales, lane_scales;

  always_ff @(posedge clock) begin
    if (load[0]) begin
      biasing <= '{floats: floats, scale: scale, has_scales: has_scales, zero_point: zero_point, relu: relu, dtype: dtype};
      {from_zero, bias_is_float, offsets} <= {zeros, float_bias, bias};
      waiting_scales <= scales;
    end
  end

  // Bias. An integer one is added exactly, before the sum becomes a float.
  logic bias_integers, bias_floats;
  logic [LANES-1:0][31:0] values, narrow_biased;
  logic [LANES-1:0][32:0] exact;
  logic [LANES-1:0][63:0] wide_values, wide_offsets, wide_biased, biased, factors;

  assign bias_integers = full[0] && !biasing.floats;
  assign bias_floats = full[0] && biasing.floats;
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
    if (biasing.floats) biased[LANES-1:0] = $bits(biased)'(narrow_biased);
  end

  register_slice #(STAGES, 1, SCALING, $bits(control_t) + 96 * LANES) u_biased (
      .clock, .load, .in({biasing, waiting_scales, biased}), .out({scaling, lane_scales, factors})
  );

  // Scale.
  logic scale_floats;
  logic [31:0] narrow_scale;
  logic [LANES-1:0][31:0] narrow_scaled;
  logic [LANES-1:0][63:0] wide_scales, wide_scaled, widened, scaled;

  assign scale_floats = full[SCALING] && scaling.floats;

  float_convert #(8, 23, 11, 52, LANES) u_widen_scales (
      .enable(full[SCALING] && !scaling.floats && scaling.has_scales), .value(lane_scales), .result(wide_scales)
  );
  float_multiply #(11, 52, 52, LANES) u_wide_scale (
      .enable(full[SCALING] && !scaling.floats), .a(factors),
      .b(scaling.has_scales ? wide_scales : {LANES{scaling.scale}}), .product(wide_scaled)
  );
  float_convert #(11, 52, 8, 23) u_round_scale (
      .enable(scale_floats), .value(scaling.scale), .result(narrow_scale)
  );
  float_multiply #(8, 23, 23, LANES) u_narrow_scale (
      .enable(scale_floats), .a((32 * LANES)'(factors)),
      .b(scaling.has_scales ? lane_scales : {LANES{narrow_scale}}), .product(narrow_scaled)
  );
  float_convert #(8, 23, 11, 52, LANES) u_widen_scaled (
      .enable(scale_floats), .value(narrow_scaled), .result(widened)
  );

  register_slice #(STAGES, SCALING + 1, CONVERTING - SCALING, $bits(control_t) + 64 * LANES) u_scaled (
      .clock, .load, .in({scaling, scaling.floats ? widened : wide_scaled}), .out({converting, scaled})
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
        DtypeBf16: converted[lane] = {as_bf16[lane], 16'b0};
        DtypeFp32: converted[lane] = as_fp32[lane];
        default:   converted[lane] = as_integer[lane];
      endcase
      if (converting.relu && scaled[lane][63] && scaled[lane][62:0] != '0) converted[lane] = '0;
      if (is_byte_integer(converting.dtype)) begin
        converted[lane] = saturate_to_byte(converting.dtype, converted[lane], converting.zero_point);
      end
    end
  end

  register_slice #(STAGES, CONVERTING + 1, STAGES - 1 - CONVERTING, 32 * LANES) u_converted (
      .clock, .load, .in(converted), .out(results)
  );

  logic unused;
  assign unused = &{full, converting.floats, converting.scale, converting.has_scales};

endmodule
