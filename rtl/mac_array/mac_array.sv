// OUTPUTS lanes of INPUTS multipliers, which hold a tile still and take a row of activations in each
// cycle. docs/design/mac-array.md gives its timing.
module mac_array
  import lacuna_pkg::*;
  import instructions_pkg::*;
  import tile_pkg::*;
  import mac_pkg::*;
#(
    parameter int OUTPUTS = 4,
    parameter int INPUTS = 4,
    parameter int SET = 4,
    parameter int MAX_MERGE = 8,
    parameter int ANY_MERGE = 0,
    parameter int BORROWING = 0,
    parameter int GATING = 0,
    parameter int SKIP_ROWS = 0,
    parameter int TREE = 0,
    parameter int INT8_RATE = 1,
    parameter int INT4_RATE = 0,
    parameter int BF16_RATE = 1,
    parameter int FP16_RATE = 0,
    parameter int FP8_RATE = 0,
    parameter int ACCUMULATOR_ROWS = 16,
    parameter int TILE_BUFFERS = 2,
    parameter int INSTRUCTIONS = 8,
    parameter int LATENCY = 4,
    parameter int FINISHES = 1,
    parameter int ACTIVATION_REQUESTS = 16,
    parameter int OUTPUT_REQUESTS = 16,
    parameter int QUEUE_DEPTH = 2,
    parameter int TILE_QUEUE_DEPTH = 2,
    parameter int TILE_LATENCY = 2,
    localparam int POSITIONS = MAX_MERGE * INPUTS,
    localparam int TILE_BITS = tile_bits(OUTPUTS, INPUTS, MAX_MERGE, BORROWING),
    localparam int LOOK = SKIP_ROWS + 1
) (
    input  logic       clock,
    input  logic       reset,
    input  logic       freeze,
    output state_e     state,
    output mac_fault_e fault,
    output logic [20:0] gated,

    input  logic      instruction_valid,
    output logic      instruction_ready,
    input  multiply_t instruction_data,
    input  logic      instruction_held,
    output logic      instruction_accept,
    output logic      instruction_retire,

    input  logic                 tiles_valid,
    output logic                 tiles_ready,
    input  logic [TILE_BITS-1:0] tiles_data,

    output request_t  [LOOK-1:0]                   activations_request,
    input  logic      [LOOK-1:0]                   activations_ready,
    input  response_t [LOOK-1:0]                   activations_response,
    input  logic      [LOOK-1:0][16*POSITIONS-1:0] activations_read_data,

    output request_t       activation_zero_request,
    input  logic           activation_zero_ready,
    input  response_t      activation_zero_response,
    input  logic     [7:0] activation_zero_read_data,

    output request_t                 weight_zeros_request,
    input  logic                     weight_zeros_ready,
    input  response_t                weight_zeros_response,
    input  logic     [8*OUTPUTS-1:0] weight_zeros_read_data,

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

  typedef struct packed {
    logic [POSITIONS-1:0] masks;
    logic [INPUTS-1:0][15:0] slots;
  } tile_lane_t;

  // Instructions and tiles come in.
  logic has_next, has_tile, load_tile, load_pass, masked, waits_for_tile, has_pass, end_pass, decode;
  multiply_t next;
  state_e vacant;
  tile_header_t tile;
  logic [TILE_BITS-1:0] whole_tile;
  tile_lane_t [OUTPUTS-1:0] tile_lanes;
  logic [OUTPUTS-1:0][INPUTS-1:0] guests;
  logic finite, relative;
  operands_t loading, multiplied;
  logic [OUTPUTS-1:0][7:0] weight_zeros;
  logic [OUTPUTS-1:0][INPUTS-1:0][15:0] decoded;
  logic [POSITIONS-1:0] present;
  logic [index_bits(TILE_BUFFERS)-1:0] load_buffer, decode_buffer, pass_buffer;
  row_reads_t activations;
  pass_t pass;
  mac_fault_e load_fault;

  instruction_port #(.DEPTH(QUEUE_DEPTH), .BITS($bits(multiply_t))) u_instructions (.*);

  channel #(.DEPTH(TILE_QUEUE_DEPTH), .BITS(TILE_BITS), .LATENCY(TILE_LATENCY)) u_tiles (
      .clock, .reset, .valid(tiles_valid), .ready(tiles_ready), .data(tiles_data),
      .visible(has_tile), .front(whole_tile), .pop(load_tile)
  );

  assign {guests, tile_lanes, tile} = $bits({guests, tile_lanes, tile})'(whole_tile);

  for (genvar lane = 0; lane < OUTPUTS; lane++) begin : g_decoder
    weight_decoder #(.INPUTS(INPUTS), .INT4_RATE(INT4_RATE)) u_decoder (
        .enable(has_tile), .dtype(loading.weights), .paired(loading.paired), .relative,
        .zero(weight_zeros[lane]), .guest_zero(weight_zeros[(lane+OUTPUTS-1)%OUTPUTS]),
        .guests(guests[lane]), .codes(tile_lanes[lane].slots), .slots(decoded[lane])
    );
  end

  always_comb begin
    finite = 1'b1;
    if (SKIP_ROWS > 0 && has_tile) begin
      for (int lane = 0; lane < OUTPUTS; lane++) begin
        for (int slot = 0; slot < INPUTS; slot++) finite &= is_finite(loading.weights, decoded[lane][slot]);
      end
    end
  end

  tile_buffers #(
      .OUTPUTS(OUTPUTS), .INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .BUFFERS(TILE_BUFFERS),
      .ACCUMULATOR_ROWS(ACCUMULATOR_ROWS), .FINISHES(FINISHES != 0), .SKIPS(SKIP_ROWS > 0),
      .INT8_RATE(INT8_RATE), .INT4_RATE(INT4_RATE), .BF16_RATE(BF16_RATE), .FP16_RATE(FP16_RATE), .FP8_RATE(FP8_RATE)
  ) u_buffers (.*, .fault(load_fault), .accept(instruction_accept));

  always_ff @(posedge clock) {decode, decode_buffer} <= {load_tile, load_buffer};

  // A row a cycle goes through the lanes, and rows of zeros may be dropped before it.
  rows_t rows_done, row;
  logic has_row, row_error, fresh, other_shape, has_sum_room, has_instruction_room, adders_ready;
  logic beginning, finishing, skipping, admitted, wants_row, select, skip, exhausted, seen_error;
  logic [LOOK-1:0] answered, answer_errors, drops;
  logic [LOOK-1:0][16*POSITIONS-1:0] answers;
  logic [16*POSITIONS-1:0] row_data;
  logic [15:0][POSITIONS-1:0] planes;

  assign beginning = pass.first && rows_done == 0;
  assign finishing = pass.last && pass.has_output;
  assign skipping = pass.empty && (fresh || !pass.has_output);  // It has no sums to move.
  assign admitted = !freeze && has_pass && (!beginning || has_instruction_room);
  always_comb begin
    row = rows_done;
    for (int look = 0; look < LOOK; look++) row += rows_t'(drops[look]);
  end
  assign wants_row = admitted && !skipping && !exhausted && (!finishing || has_sum_room) && adders_ready;
  assign select = wants_row && (pass.empty || has_row);
  assign skip = admitted && skipping;
  assign end_pass = skip || (select || exhausted) && row + rows_t'(select) == pass.rows;

  always_ff @(posedge clock) rows_done <= reset || end_pass ? '0 : row + rows_t'(select);

  row_reader #(
      .DEPTH(TILE_BUFFERS), .REQUESTS(ACTIVATION_REQUESTS), .BYTES(2 * POSITIONS), .LANES(LOOK)
  ) u_activations (
      .clock, .reset, .freeze, .add(load_tile), .added(activations),
      .request(activations_request), .ready(activations_ready), .response(activations_response),
      .read_data(activations_read_data), .answered, .error(answer_errors), .row(answers),
      .pop(select && !pass.empty ? LOOK'({drops, 1'b1}) : drops)
  );

  row_skipper #(.LANES(LOOK), .BYTES(2 * POSITIONS)) u_skipper (
      .enable(SKIP_ROWS > 0 && admitted && pass.drops_rows), .operands(pass.operands), .bytes(pass.bytes),
      .rows_left(pass.rows - rows_done), .answered, .errors(answer_errors), .rows(answers), .drops,
      .exhausted, .seen_error, .has_row, .row_error, .row(row_data)
  );

  activation_windows #(.INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .ANY_MERGE(ANY_MERGE)) u_windows (
      .enable(has_row), .wide(is_wide(pass.operands.rows, pass.operands.paired)), .blocks(pass.blocks),
      .row(row_data), .planes
  );

  always_ff @(posedge clock) if (select) multiplied <= pass.operands;

  logic floats, multiply, add_integers, add_floats, opens_apart, closes_apart, store_floats;
  logic [OUTPUTS-1:0][31:0] partials, sums, finished;
  logic [OUTPUTS-1:0][31+INTEGER_BITS+$clog2(INPUTS):0] handed;
  logic [OUTPUTS-1:0][count_bits(INPUTS):0] gated_in_lane;
  logic [20:0] last_gated;

  assign floats = BF16_RATE > 0 && !is_integer(pass.operands.weights);

  for (genvar lane = 0; lane < OUTPUTS; lane++) begin : g_lane
    mac_lane #(
        .INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .BUFFERS(TILE_BUFFERS), .TREE(TREE != 0),
        .BORROWING(BORROWING != 0), .GATING(GATING != 0),
        .INT8_RATE(INT8_RATE), .INT4_RATE(INT4_RATE), .BF16_RATE(BF16_RATE), .FP16_RATE(FP16_RATE), .FP8_RATE(FP8_RATE)
    ) u_lane (
        .*, .load(load_tile), .slots(decoded[lane]), .masks(tile_lanes[lane].masks),
        .guest_slots(guests[lane]), .empty(pass.empty), .operands(pass.operands), .gated(gated_in_lane[lane]),
        .partial(partials[lane]), .sum(sums[lane]), .handed(handed[lane]), .returned(handed[(lane+1)%OUTPUTS])
    );
  end

  always_comb begin
    gated = select && !pass.empty || GATING == 0 ? '0 : last_gated;
    for (int lane = 0; lane < OUTPUTS; lane++) if (GATING != 0) gated += 21'(gated_in_lane[lane]);
  end

  always_ff @(posedge clock) last_gated <= reset ? '0 : gated;

  // Sums are kept, and go out.
  logic has_finished, pop_finished, result_error, drained;

  accumulators #(
      .OUTPUTS(OUTPUTS), .INPUTS(INPUTS), .ROWS(ACCUMULATOR_ROWS), .TREE(TREE != 0), .BORROWING(BORROWING != 0)
  ) u_accumulators (
      .*, .rows(pass.rows), .is_float(floats), .apart(pass.apart), .has_room(has_sum_room), .add(select)
  );

  result_path #(
      .OUTPUTS(OUTPUTS), .INSTRUCTIONS(INSTRUCTIONS), .LATENCY(LATENCY), .REQUESTS(OUTPUT_REQUESTS),
      .FINISHES(FINISHES != 0), .FP16(FP16_RATE > 0), .FP8(FP8_RATE > 0)
  ) u_results (
      .*, .error(result_error), .has_room(has_instruction_room),
      .add(pass.has_output ? beginning && (select || skip) : pass.last && end_pass),
      .has_output(pass.has_output), .stage(pass.output_stage), .rows(pass.rows),
      .zeros(skipping), .retire(instruction_retire), .empty(drained)
  );

  always_comb begin
    if (freeze) state = StateInjected;
    else if (select || skip) state = pass.empty ? StateOutput : StateBusy;
    else if (exhausted) state = StateZeroRows;
    else if (wants_row) state = StateActivations;
    else if (admitted && (!finishing || has_sum_room)) state = StateAdders;
    else if (has_pass) state = StateAccumulator;
    else if (load_pass) state = load_tile ? StateActivations : StateOutput;
    else if (waits_for_tile) state = StateWeights;
    else state = drained ? vacant : StateOutput;
  end

  // In the order of the model's step.
  always_comb begin
    if (result_error) fault = MacFaultMemory;
    else if (admitted && other_shape) fault = MacFaultSums;
    else if (seen_error || select && !pass.empty && row_error) fault = MacFaultMemory;
    else fault = load_fault;
  end

  logic unused;
  assign unused = &loading;

endmodule
