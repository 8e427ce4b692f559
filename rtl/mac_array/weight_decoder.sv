// Turns the codes of a lane's slots into what its tile buffers hold, in which zero bits stand for 0.
// A single integer loses its zero point and is extended to 16 bits, and a pair of them is two int8.
module weight_decoder
  import instructions_pkg::*;
  import mac_pkg::*;
#(
    parameter int INPUTS = 4,
    parameter int INT4_RATE = 0
) (
    input  logic                    enable,
    input  dtype_e                  dtype,
    input  logic                    paired,
    input  logic                    relative,    // A code is XOR its zero point.
    input  logic [7:0]              zero,
    input  logic [7:0]              guest_zero,  // That of the lane before.
    input  logic [INPUTS-1:0]       guests,
    input  logic [INPUTS-1:0][15:0] codes,
    output logic [INPUTS-1:0][15:0] slots
);

  function automatic logic [15:0] decoded(logic [15:0] code, logic [7:0] point);
    logic [8:0] value = less_zero(dtype, code[7:0] ^ (relative ? point : '0), point);
    if (INT4_RATE > 1 && paired && dtype == DtypeInt4) return {8'(signed'(code[7:4])), 8'(signed'(code[3:0]))};
    if (is_wide(dtype, paired)) return code;
    return is_integer(dtype) ? 16'(signed'(value)) : {8'b0, code[7:0]};
  endfunction

  always_comb begin
    slots = 'x;
    if (enable) begin
      for (int slot = 0; slot < INPUTS; slot++) slots[slot] = decoded(codes[slot], guests[slot] ? guest_zero : zero);
    end
  end

endmodule
