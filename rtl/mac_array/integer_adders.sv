// Adds a lane's integer products in one carry-save tree, and a cycle later the partial sum. With BORROWING
// a second tree adds those of the guests, which are taken out again and handed to the lane before.
module integer_adders
  import mac_pkg::*;
#(
    parameter int INPUTS    = 4,
    parameter bit BORROWING = 0,
    localparam int TOTAL_BITS = INTEGER_BITS + $clog2(INPUTS)
) (
    input  logic                         clock,
    input  logic                         enable,
    input  product_t [INPUTS-1:0]        products,
    input  logic     [31:0]              partial,
    output logic signed [TOTAL_BITS-1:0] handed,
    input  logic signed [TOTAL_BITS-1:0] returned,
    output logic     [31:0]              sum
);

  logic signed [TOTAL_BITS-1:0] total;

  always_ff @(posedge clock) begin
    if (enable) begin
      automatic logic signed [TOTAL_BITS-1:0] all = '0, guests = '0;
      for (int slot = 0; slot < INPUTS; slot++) begin
        automatic logic [INTEGER_BITS-1:0] digits = products[slot].digits[23-:INTEGER_BITS];
        all += TOTAL_BITS'(signed'(digits));
        guests += TOTAL_BITS'(signed'(digits & {INTEGER_BITS{BORROWING && products[slot].guest}}));
      end
      {total, handed} <= {all, guests};
    end
  end

  assign sum = partial + 32'(total) + (BORROWING ? 32'(returned) - 32'(handed) : '0);

endmodule
