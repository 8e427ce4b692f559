// A row_reader for what an instruction reads once: a bias, scales or zero points.
module single_reader
  import lacuna_pkg::*;
  import mac_pkg::*;
#(
    parameter int DEPTH    = 2,
    parameter int REQUESTS = 2,
    parameter int VALUES   = 4,  // At most.
    parameter int VALUE_BYTES = 4,
    localparam int BYTES = VALUES * VALUE_BYTES
) (
    input logic clock,
    input logic reset,
    input logic freeze,

    input logic        add,
    input address_t    address,
    input logic [10:0] count,    // Of values.

    output request_t               request,
    input  logic                   ready,
    input  response_t              response,
    input  logic     [8*BYTES-1:0] read_data,

    output logic               answered,
    output logic               error,
    output logic [8*BYTES-1:0] row,
    input  logic               pop
);

  row_reader #(.DEPTH(DEPTH), .REQUESTS(REQUESTS), .BYTES(BYTES)) u_reader (
      .*, .added({rows_t'(1), length_t'(count) * length_t'(VALUE_BYTES), address_t'(0), address})
  );

endmodule
