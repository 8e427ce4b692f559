// Looks at the oldest LANES rows, drops the rows of zeros that come first, and offers the next.
module row_skipper
  import lacuna_pkg::*;
  import mac_pkg::*;
#(
    parameter int LANES = 2,
    parameter int BYTES = 4
) (
    input logic      enable,
    input operands_t operands,
    input length_t   bytes,
    input rows_t     rows_left,

    input logic [LANES-1:0]              answered,
    input logic [LANES-1:0]              errors,
    input logic [LANES-1:0][8*BYTES-1:0] rows,

    output logic [LANES-1:0]   drops,
    output logic               exhausted,  // It may look no further in this cycle.
    output logic               seen_error,
    output logic               has_row,
    output logic               row_error,
    output logic [8*BYTES-1:0] row
);

  function automatic logic all_zero(logic [BYTES-1:0][7:0] data);
    logic found = 1'b0;
    for (int place = 0; place < BYTES; place++) begin
      found |= place < int'(bytes) && !is_zero_byte(operands.rows, operands.zero, place[0], data[place]);
    end
    return !found;
  endfunction

  always_comb begin
    {has_row, row_error, row} = {answered[0], errors[0], rows[0]};
    {drops, seen_error} = '0;
    exhausted = 1'b0;
    for (int lane = 0; lane < LANES; lane++) begin
      if (enable && !exhausted && answered[lane] && (lane == 0 || drops[(lane+LANES-1)%LANES])) begin
        seen_error |= errors[lane];
        drops[lane] = all_zero(rows[lane]);
        exhausted = drops[lane] && (lane == LANES - 1 || int'(rows_left) == lane + 1);
        if (drops[lane] && lane + 1 < LANES) begin
          {has_row, row_error} = {answered[(lane+1)%LANES], errors[(lane+1)%LANES]};
          row = rows[(lane+1)%LANES];
        end
      end
    end
  end

  logic unused;
  assign unused = &operands;

endmodule
