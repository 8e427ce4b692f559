// The latest rows of scales, in fp32. Each new row pushes out the oldest.
module scale_register
  import instructions_pkg::*, decompress_pkg::*;
#(
    parameter int OUTPUTS    = 4,
    parameter int SCALE_ROWS = 4
) (
    input logic clock,
    input logic reset,

    input logic                              push,
    input storage_t                          storage,
    input logic     [SCALE_BITS*OUTPUTS-1:0] row,      // As it is stored.

    output scale_t [OUTPUTS-1:0][SCALE_ROWS-1:0] scales  // The newest first.
);

  logic [OUTPUTS-1:0][31:0] from_fp16;
  logic [8*OUTPUTS-1:0] zero_points;
  scale_t [OUTPUTS-1:0] fresh;

  wire unused = &storage;

  float_convert #(5, 10, 8, 23, OUTPUTS) u_fp16 (
      .enable(push && storage.scale_dtype == DtypeFp16), .value(row[16*OUTPUTS-1:0]), .result(from_fp16)
  );

  function automatic logic [31:0] from_e8m0(logic [7:0] code);
    return {1'b0, code, code == 0 || &code, 22'd0};
  endfunction

  always_comb begin
    case (storage.scale_dtype)
      DtypeFp32: zero_points = $bits(zero_points)'(storage.shared ? row >> 32 : row >> 32 * OUTPUTS);
      DtypeE8m0: zero_points = $bits(zero_points)'(storage.shared ? row >> 8 : row >> 8 * OUTPUTS);
      default:   zero_points = $bits(zero_points)'(storage.shared ? row >> 16 : row >> 16 * OUTPUTS);
    endcase
    for (int lane = 0; lane < OUTPUTS; lane++) begin
      case (storage.scale_dtype)
        DtypeFp32: fresh[lane].factor = row[32*lane+:32];
        DtypeFp16: fresh[lane].factor = from_fp16[lane];
        DtypeE8m0: fresh[lane].factor = from_e8m0(row[8*lane+:8]);
        default:   fresh[lane].factor = {row[16*lane+:16], 16'd0};
      endcase
      fresh[lane].zero_point = !storage.zero_points ? '0 :
          8'(element(storage.dtype, '0, zero_points[8*lane+:8], zero_points[4*lane+:4]));
    end
  end

  always_ff @(posedge clock) begin
    for (int lane = 0; lane < OUTPUTS; lane++) begin
      if (reset) scales[lane] <= '0;
      else if (push) scales[lane] <= $bits(scales[lane])'({scales[lane], storage.shared ? fresh[0] : fresh[lane]});
    end
  end

endmodule
