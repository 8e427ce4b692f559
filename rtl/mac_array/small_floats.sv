// Rounds fp32 values to fp16, or to either fp8, where the array has them. A code is in the high bits.
module small_floats
  import instructions_pkg::*;
#(
    parameter int LANES = 4,
    parameter bit FP16  = 1,
    parameter bit FP8   = 1
) (
    input  logic                   enable,
    input  dtype_e                 dtype,
    input  logic [LANES-1:0][31:0] values,
    output logic [LANES-1:0][15:0] codes
);

  logic [LANES-1:0][31:0] halved;
  logic [LANES-1:0][15:0] fp16;
  logic [LANES-1:0][7:0] e5m2, e4m3;
  logic [LANES-1:0] high;

  // e4m3 has numbers where IEEE's form has infinities, so from 128 on it is rounded a binade lower.
  always_comb begin
    for (int lane = 0; lane < LANES; lane++) begin
      high[lane]   = values[lane][30:23] >= 8'd134;
      halved[lane] = {values[lane][31], values[lane][30:23] - 8'(high[lane]), values[lane][22:0]};
    end
  end

  float_convert #(8, 23, 5, 10, LANES) u_fp16 (.enable(enable && FP16), .value(values), .result(fp16));
  float_convert #(8, 23, 5, 2, LANES) u_e5m2 (.enable(enable && FP8), .value(values), .result(e5m2));
  float_convert #(8, 23, 4, 3, LANES) u_e4m3 (.enable(enable && FP8), .value(halved), .result(e4m3));

  always_comb begin
    for (int lane = 0; lane < LANES; lane++) begin
      automatic logic [6:0] magnitude = &e4m3[lane][6:3] ? '1 : e4m3[lane][6:0] + {3'b0, high[lane], 3'b0};
      codes[lane] = FP16 ? fp16[lane] : '0;
      if (FP8 && dtype == DtypeFp8E5m2) codes[lane] = {e5m2[lane], 8'b0};
      if (FP8 && dtype == DtypeFp8E4m3) codes[lane] = {e4m3[lane][7], magnitude, 8'b0};
    end
  end

endmodule
