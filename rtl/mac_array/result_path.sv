// The back of the array. It takes finished sums through the output stage to the scratchpad, a row a
// cycle, and retires at most one instruction in a cycle.
module result_path
  import lacuna_pkg::*;
  import instructions_pkg::*;
  import mac_pkg::*;
#(
    parameter int OUTPUTS = 4,
    parameter int INSTRUCTIONS = 8,
    parameter int LATENCY = 4,
    parameter int REQUESTS = 16,
    parameter bit FINISHES = 1,
    parameter bit FP16 = 0,
    parameter bit FP8 = 0
) (
    input  logic clock,
    input  logic reset,
    input  logic freeze,
    output logic error,

    // An instruction comes here with its first row if it has an output, and else with its last.
    output logic          has_room,
    input  logic          add,
    input  logic          has_output,
    input  output_stage_t stage,
    input  rows_t         rows,
    input  logic          floats,
    input  logic          zeros,  // No tile was added, and the accumulators are left out.
    output logic          retire,
    output logic          empty,

    input  logic                     has_finished,
    output logic                     pop_finished,
    input  logic [OUTPUTS-1:0][31:0] finished,

    output request_t                  bias_request,
    input  logic                      bias_ready,
    input  response_t                 bias_response,
    input  logic     [32*OUTPUTS-1:0] bias_read_data,

    output request_t                  scales_request,
    input  logic                      scales_ready,
    input  response_t                 scales_response,
    input  logic     [32*OUTPUTS-1:0] scales_read_data,

    output request_t                  residuals_request,
    input  logic                      residuals_ready,
    input  response_t                 residuals_response,
    input  logic     [32*OUTPUTS-1:0] residuals_read_data,

    output request_t                  results_request,
    output logic     [32*OUTPUTS-1:0] results_write_data,
    input  logic                      results_ready,
    input  response_t                 results_response
);

  localparam int STAGES = LATENCY + (FINISHES ? 2 : 0);
  localparam int BIAS_REQUESTS = 2;

  // The outputs whose rows have not all entered the pipeline.
  typedef struct packed {
    output_stage_t stage;
    rows_t rows;
    logic floats;
    logic zeros;
  } output_t;

  output_t front;
  logic [count_bits(INSTRUCTIONS)-1:0] outputs;
  rows_t entered;
  address_t offset;
  logic add_output, draining, wants_bias, wants_residual, has_bias, has_residual;
  logic wants_scales, has_scales, scales_error, bias_error, residual_error, can_enter, enter, last_row;
  logic [32*OUTPUTS-1:0] bias, scales, residual_row;

  assign add_output = add && has_output;
  assign draining = !freeze && outputs != 0;
  assign wants_bias = front.stage.has_bias;
  assign wants_scales = front.stage.has_scales;
  assign wants_residual = front.stage.has_finish && front.stage.finish.has_residual;
  assign enter = draining && can_enter && (front.zeros || has_finished) &&
      (!wants_bias || has_bias) && (!wants_scales || has_scales) && (!wants_residual || has_residual);
  assign last_row = enter && entered + 1'b1 == front.rows;
  assign pop_finished = enter && !front.zeros;

  fifo #(.DEPTH(INSTRUCTIONS), .BITS($bits(output_t))) u_outputs (
      .clock, .reset, .push(add_output), .item({stage, rows, floats, zeros}), .pop(last_row),
      .front, .size(outputs)
  );

  always_ff @(posedge clock) begin
    if (reset || last_row) begin
      entered <= '0;
      offset  <= '0;
    end else if (enter) begin
      entered <= entered + 1'b1;
      offset  <= offset + front.stage.row_pitch;
    end
  end

  single_reader #(.DEPTH(INSTRUCTIONS), .REQUESTS(BIAS_REQUESTS), .VALUES(OUTPUTS)) u_bias (
      .clock, .reset, .freeze,
      .add(add_output && stage.has_bias), .address(stage.bias), .count(stage.outputs),
      .request(bias_request), .ready(bias_ready), .response(bias_response), .read_data(bias_read_data),
      .answered(has_bias), .error(bias_error), .row(bias), .pop(last_row && wants_bias)
  );
  single_reader #(.DEPTH(INSTRUCTIONS), .REQUESTS(BIAS_REQUESTS), .VALUES(OUTPUTS)) u_scales (
      .clock, .reset, .freeze,
      .add(add_output && stage.has_scales), .address(stage.scales), .count(stage.outputs),
      .request(scales_request), .ready(scales_ready), .response(scales_response), .read_data(scales_read_data),
      .answered(has_scales), .error(scales_error), .row(scales), .pop(last_row && wants_scales)
  );

  // The pipeline.
  typedef struct packed {
    dtype_e dtype;
    length_t bytes;
    address_t address;
  } target_t;

  target_t target;
  dtype_e written_dtype;
  logic [STAGES-1:0] load, full;
  logic [OUTPUTS-1:0][31:0] converted, results;
  logic has_result, can_write, write;

  assign written_dtype = front.stage.has_finish ? front.stage.finish.dtype : front.stage.dtype;
  assign write = !freeze && has_result && can_write;

  pipeline_control #(.STAGES(STAGES)) u_control (
      .clock, .reset, .ready(can_enter), .push(enter), .load, .visible(has_result), .pop(write), .full
  );
  stage_registers #(.STAGES(STAGES), .BITS($bits(target_t))) u_targets (
      .clock, .load, .out(target),
      .in({written_dtype, row_bytes(front.stage.outputs, written_dtype), front.stage.address + offset})
  );
  output_stage #(.LANES(OUTPUTS), .STAGES(LATENCY)) u_output_stage (
      .clock, .load(load[LATENCY-1:0]), .full(full[LATENCY-1:0]),
      .floats(front.floats), .zeros(front.zeros), .float_bias(front.stage.float_bias),
      .bias(wants_bias ? bias : '0), .scale(front.stage.scale), .relu(front.stage.relu),
      .has_scales(wants_scales), .scales, .zero_point(front.stage.zero_point),
      .dtype(front.stage.dtype), .sums(finished), .results(converted)
  );

  if (FINISHES) begin : g_finishing
    residual_t residual;
    assign residual = stage.finish.residual;

    row_reader #(.DEPTH(INSTRUCTIONS), .REQUESTS(REQUESTS), .BYTES(4 * OUTPUTS)) u_residuals (
        .clock, .reset, .freeze,
        .add(add_output && stage.has_finish && stage.finish.has_residual),
        .added({rows, row_bytes(stage.outputs, residual.dtype), residual.row_pitch, residual.address}),
        .request(residuals_request), .ready(residuals_ready), .response(residuals_response),
        .read_data(residuals_read_data), .answered(has_residual), .error(residual_error),
        .row(residual_row), .pop(enter && wants_residual)
    );
    finishing_stage #(.LANES(OUTPUTS), .STAGES(STAGES), .FP16(FP16), .FP8(FP8)) u_finishing_stage (
        .clock, .load, .full, .dtype(front.stage.dtype), .has_finish(front.stage.has_finish),
        .finish(front.stage.finish), .residual_row, .values(converted), .results
    );
  end else begin : g_plain
    logic unused;
    assign unused = &{residuals_ready, residuals_response, residuals_read_data, residual_row};
    assign {residuals_request, has_residual, residual_error, residual_row} = '0;
    assign results = converted;
  end

  assign results_request = '{valid: write, bytes: target.bytes, address: target.address};

  always_comb begin
    results_write_data = results;
    for (int lane = 0; lane < OUTPUTS; lane++) begin
      if (is_byte_integer(target.dtype)) results_write_data[8*lane+:8] = results[lane][7:0];
      if (FP8 && is_fp8(target.dtype)) results_write_data[8*lane+:8] = results[lane][31:24];
      if (is_wide(target.dtype, 1'b0)) results_write_data[16*lane+:16] = results[lane][31:16];
    end
  end

  // Retirement. Each instruction waits for as many acknowledgements as it has writes.
  logic [count_bits(INSTRUCTIONS)-1:0] unretired;
  rows_t writes, acknowledged;
  logic retiring, answered, write_error, acknowledge;

  assign retiring = !freeze && unretired != 0;
  assign acknowledge = retiring && writes != 0 && answered;
  assign retire = retiring && acknowledged + rows_t'(acknowledge) == writes;
  assign has_room = int'(unretired) < INSTRUCTIONS || retire;
  assign empty = unretired == $bits(unretired)'(retire);

  fifo #(.DEPTH(INSTRUCTIONS), .BITS($bits(rows_t))) u_unretired (
      .clock, .reset, .push(add), .item(has_output ? rows : '0), .pop(retire), .front(writes),
      .size(unretired)
  );
  memory_port #(.REQUESTS(REQUESTS)) u_results (
      .clock, .reset, .ready(results_ready), .response(results_response), .read_data('0),
      .can_send(can_write), .send(write), .answered, .answer_error(write_error), .answer_data(),
      .pop(acknowledge), .in_flight()
  );

  always_ff @(posedge clock) begin
    acknowledged <= reset || retire ? '0 : acknowledged + rows_t'(acknowledge);
  end

  assign error = acknowledge && write_error ||
      draining && (wants_bias && bias_error || wants_scales && scales_error || wants_residual && residual_error);

  logic unused;
  assign unused = &{front, full};

endmodule
