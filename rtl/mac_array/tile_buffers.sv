// The front of the array. It accepts instructions, and loads their tiles behind the one in use. The
// weights themselves are in the lanes, which it tells where to put them and where to find them.
module tile_buffers
  import lacuna_pkg::*;
  import instructions_pkg::*;
  import tile_pkg::*;
  import mac_pkg::*;
#(
    parameter int OUTPUTS = 4,
    parameter int INPUTS = 4,
    parameter int SET = 4,
    parameter int MAX_MERGE = 8,
    parameter int BUFFERS = 2,
    parameter int ACCUMULATOR_ROWS = 16,
    parameter bit FINISHES = 1,
    parameter bit SKIPS = 0,
    parameter int INT8_RATE = 1,
    parameter int INT4_RATE = 0,
    parameter int BF16_RATE = 1,
    parameter int FP16_RATE = 0,
    parameter int FP8_RATE = 0,
    localparam int WINDOW = MAX_MERGE * SET
) (
    input  logic       clock,
    input  logic       reset,
    input  logic       freeze,
    output mac_fault_e fault,

    input  logic      has_next,
    input  multiply_t next,
    output logic      accept,

    input  logic                                has_tile,
    input  tile_header_t                        tile,
    input  logic                                finite,    // All its weights are.
    output logic                                load_tile,
    output logic         [index_bits(BUFFERS)-1:0] load_buffer,
    output logic                                masked,    // The tile's second masks count.
    output logic         [INPUTS/SET-1:0][WINDOW-1:0] present,   // Positions that have an activation.
    output row_reads_t                          activations,
    output logic                                load_pass,
    output logic                                waits_for_tile,

    output request_t       activation_zero_request,
    input  logic           activation_zero_ready,
    input  response_t      activation_zero_response,
    input  logic     [7:0] activation_zero_read_data,

    output request_t                 weight_zeros_request,
    input  logic                     weight_zeros_ready,
    input  response_t                weight_zeros_response,
    input  logic     [8*OUTPUTS-1:0] weight_zeros_read_data,

    // For the weight decoders.
    output operands_t               loading,
    output logic                    relative,
    output logic [OUTPUTS-1:0][7:0] weight_zeros,

    output logic                            has_pass,
    output pass_t                           pass,
    output logic  [index_bits(BUFFERS)-1:0] pass_buffer,
    input  logic                            end_pass
);

  localparam int POSITION_BITS = 32 + count_bits(INPUTS);
  localparam int SPAN_BITS = count_bits(MAX_MERGE * INPUTS);

  typedef logic [POSITION_BITS-1:0] position_t;

  multiply_t held, instruction;
  logic holding, has_room;
  logic [31:0] tiles_loaded;
  logic [count_bits(BUFFERS)-1:0] passes;
  pass_t loaded;
  blocks_t blocks;
  logic last, has_zeros, zero_error;

  assign instruction = holding ? held : next;
  assign blocks = MAX_MERGE > 1 ? blocks_in(tile.mode) : 1;
  assign last = instruction.tiles == 0 || tiles_loaded + 1'b1 == instruction.tiles;
  assign loaded = '{
          output_stage: instruction.output_stage,
          has_output: instruction.has_output_stage,
          rows: instruction.rows,
          operands: loading,
          apart: instruction.apart,
          blocks: blocks,
          bytes: activations.bytes,
          drops_rows: SKIPS && finite && tiles_loaded != 0 && !(last && instruction.has_output_stage),
          empty: instruction.tiles == 0,
          first: tiles_loaded == 0,
          last: last
      };

  assign has_room = !freeze && (int'(passes) < BUFFERS || end_pass);
  assign accept = has_room && !holding && has_next;
  assign load_pass = has_room && (holding || has_next) && (loaded.empty || has_tile && has_zeros);
  assign load_tile = load_pass && !loaded.empty;
  assign waits_for_tile = holding || accept;
  assign has_pass = passes != 0;

  always_ff @(posedge clock) begin
    if (accept) held <= next;
    if (reset || load_pass && loaded.last) begin
      holding <= 1'b0;
      tiles_loaded <= '0;
    end else begin
      holding <= waits_for_tile;
      tiles_loaded <= tiles_loaded + 32'(load_pass);
    end
  end

  fifo #(.DEPTH(BUFFERS), .BITS($bits(pass_t))) u_passes (
      .clock, .reset, .push(load_pass), .item(loaded), .pop(end_pass), .front(pass), .size(passes)
  );
  ring_pointer #(.DEPTH(BUFFERS)) u_load (.clock, .reset, .steps(load_pass), .places(load_buffer));
  ring_pointer #(.DEPTH(BUFFERS)) u_pass (.clock, .reset, .steps(end_pass), .places(pass_buffer));

  // Zero points. They stay in their ports until the instruction's last tile is loaded.
  logic has_activation_zero, has_weight_zeros, activation_zero_error, weight_zeros_error;
  logic [7:0] activation_zero;
  logic [OUTPUTS-1:0][7:0] read_zeros;

  single_reader #(.DEPTH(1), .REQUESTS(1), .VALUES(1), .VALUE_BYTES(1)) u_activation_zero (
      .clock, .reset, .freeze, .add(accept && next.has_activation_zero && next.tiles != 0),
      .address(next.activation_zero), .count(11'd1),
      .request(activation_zero_request), .ready(activation_zero_ready), .response(activation_zero_response),
      .read_data(activation_zero_read_data), .answered(has_activation_zero), .error(activation_zero_error),
      .row(activation_zero), .pop(load_tile && last && instruction.has_activation_zero)
  );
  single_reader #(.DEPTH(1), .REQUESTS(1), .VALUES(OUTPUTS), .VALUE_BYTES(1)) u_weight_zeros (
      .clock, .reset, .freeze, .add(accept && next.has_weight_zeros && next.tiles != 0),
      .address(next.weight_zeros.address), .count(next.weight_zeros.shared ? 11'd1 : next.weight_zeros.lanes),
      .request(weight_zeros_request), .ready(weight_zeros_ready), .response(weight_zeros_response),
      .read_data(weight_zeros_read_data), .answered(has_weight_zeros), .error(weight_zeros_error),
      .row(read_zeros), .pop(load_tile && last && instruction.has_weight_zeros)
  );

  assign has_zeros = (!instruction.has_activation_zero || has_activation_zero) &&
      (!instruction.has_weight_zeros || has_weight_zeros);
  assign zero_error = has_room && has_tile && (activation_zero_error || weight_zeros_error);
  assign relative = instruction.weight_zeros.relative;
  assign loading = '{
          weights: instruction.dtype,
          rows: instruction.has_activation_dtype ? instruction.activation_dtype : instruction.dtype,
          paired: (INT8_RATE > 1 || INT4_RATE > 1 || FP8_RATE > 1) && instruction.paired,
          zero: has_activation_zero ? activation_zero : '0
      };

  always_comb begin
    for (int lane = 0; lane < OUTPUTS; lane++) begin
      weight_zeros[lane] = lane >= int'(instruction.weight_zeros.lanes) ? '0 :
          read_zeros[instruction.weight_zeros.shared ? 0 : lane];
    end
  end

  // The part of a row that the tile covers.
  position_t first, span;
  logic [31:0] skipped, left;
  logic [SPAN_BITS-1:0] positions;

  assign first = position_t'(tile.first_block) * position_t'(INPUTS);
  assign span = position_t'(INPUTS) * position_t'(blocks);
  assign skipped = first[31:0] - instruction.first_position;
  assign left = instruction.end_position - first[31:0];
  assign positions = position_t'(left) < span ? SPAN_BITS'(left) : SPAN_BITS'(span);
  assign masked = blocks != 1;
  assign activations = '{
          rows: instruction.rows,
          bytes: length_t'(positions) << is_wide(loading.rows, loading.paired),
          row_pitch: instruction.row_pitch,
          address: instruction.activations + (skipped << is_wide(loading.rows, loading.paired))
      };

  always_comb begin
    for (int set = 0; set < INPUTS / SET; set++) begin
      automatic logic [SPAN_BITS-1:0] start = SPAN_BITS'(set * SET) * SPAN_BITS'(blocks);
      automatic logic [SPAN_BITS-1:0] rest = positions > start ? positions - start : '0;
      present[set] = ~({WINDOW{1'b1}} << rest) & ~({WINDOW{1'b1}} << SPAN_BITS'(SET) * SPAN_BITS'(blocks));
    end
  end

  function automatic int rate_of(dtype_e dtype);
    case (dtype)
      DtypeInt8:                  return INT8_RATE;
      DtypeUint8:                 return 1;
      DtypeInt4:                  return INT4_RATE;
      DtypeFp8E4m3, DtypeFp8E5m2: return FP8_RATE;
      DtypeBf16:                  return BF16_RATE;
      DtypeFp16:                  return FP16_RATE;
      default:                    return 0;
    endcase
  endfunction

  function automatic logic takes_rows(dtype_e weights, dtype_e rows);
    if (weights == DtypeBf16) return is_byte_integer(rows) || is_fp8(rows) || is_wide(rows, 1'b0);
    return is_integer(weights) ? is_byte_integer(rows) : is_fp8(weights) ? is_fp8(rows) : rows == weights;
  endfunction

  output_stage_t stage;
  dtype_e tile_dtype;
  logic misplaced, can_multiply, can_finish;

  assign tile_dtype = !loading.paired ? loading.weights : loading.weights == DtypeInt4 ? DtypeInt8 : DtypeBf16;
  assign can_multiply = rate_of(next.dtype) > int'(next.paired) && takes_rows(next.dtype, loading.rows) &&
      (!next.has_activation_zero || is_integer(next.dtype)) &&
      (!next.has_weight_zeros || is_byte_integer(next.dtype) && !next.paired &&
       next.weight_zeros.lanes != 0 && int'(next.weight_zeros.lanes) <= OUTPUTS);
  assign can_finish = is_result_type(stage.finish.residual.dtype) &&
      (is_result_type(stage.finish.dtype) || !is_integer(stage.finish.dtype) && rate_of(stage.finish.dtype) > 0);
  assign stage = next.output_stage;
  assign misplaced = first < position_t'(instruction.first_position) ||
      first >= position_t'(instruction.end_position);

  always_comb begin
    fault = MacFaultNone;
    if (load_tile && (tile.dtype != tile_dtype || misplaced)) fault = MacFaultTile;
    if (zero_error) fault = MacFaultMemory;
    if (accept) begin
      if (!can_multiply) fault = MacFaultOperands;
      else if (next.rows == 0 || int'(next.rows) > ACCUMULATOR_ROWS) fault = MacFaultRows;
      else if (next.has_output_stage) begin
        if (stage.outputs == 0 || int'(stage.outputs) > OUTPUTS || !is_result_type(stage.dtype)) fault = MacFaultOutputs;
        else if (stage.has_finish && !FINISHES) fault = MacFaultFinish;
        else if (stage.has_finish && !can_finish) fault = MacFaultFinishType;
      end
    end
  end

  logic unused;
  assign unused = &{instruction, stage};

endmodule
