// The function-fitting unit: base^x for a beat of LANES elements a cycle. docs/design/function-fit.md
// describes it, and `lacuna rtl fit` gives the parameters of a machine.
module fit_unit
  import lacuna_pkg::*;
  import instructions_pkg::*;
  import fit_pkg::*;
#(
    parameter logic [63:0] LIMIT = 64'h405A_0000_0000_0000,  // 104 / |ln base|, in fp64.
    parameter int RISING = 1,  // The base is above 1.
    parameter int KEYS = 105,
    parameter int BAND = 1,
    parameter int T = 0,
    parameter int M = 1,
    parameter int N = 0,
    parameter int SEGMENTS = 16,
    parameter int DEGREE = 3,
    parameter int BITS = 28,
    parameter int LANES = 16,
    parameter int REQUESTS = 16,
    parameter int QUEUE_DEPTH = 2,
    parameter int SHIFT_CYCLES = 2,
    parameter int TABLE_CYCLES = 1,
    parameter int DEGREE_CYCLES = 2,
    parameter int MULTIPLY_CYCLES = 2,
    parameter int RECIPROCAL_CYCLES = 6
) (
    input  logic       clock,
    input  logic       reset,
    input  logic       freeze,
    output state_e     state,
    output fit_fault_e fault,

    input  logic instruction_valid,
    output logic instruction_ready,
    input  fit_t instruction_data,
    input  logic instruction_held,
    output logic instruction_accept,
    output logic instruction_retire,

    output request_t                 read_request,
    input  logic                     read_ready,
    input  response_t                read_response,
    input  logic      [32*LANES-1:0] read_read_data,

    output request_t                    write_request,
    output logic      [LANES-1:0][31:0] write_write_data,
    input  logic                        write_ready,
    input  response_t                   write_response
);

  localparam int STAGES =
      SHIFT_CYCLES + TABLE_CYCLES + DEGREE * DEGREE_CYCLES + MULTIPLY_CYCLES + RECIPROCAL_CYCLES;
  localparam int SEGMENT_BYTES = row_bytes(BITS, DEGREE + 1);
  localparam int KEY_BYTES = row_bytes(BITS, 1);
  localparam int TABLE_BYTES = SEGMENTS * SEGMENT_BYTES + KEYS * KEY_BYTES;

  // ---- Read

  fit_t next;
  state_e vacant;
  beat_t requested, beat;
  logic has_next, rejects, active, can_send, answered, read_error, works;
  logic [32*LANES-1:0] answer;
  logic [count_bits(REQUESTS)-1:0] in_flight;

  instruction_port #(.DEPTH(QUEUE_DEPTH), .BITS($bits(fit_t))) u_instructions (.*);

  fit_reader #(
      .LANES(LANES), .SEGMENTS(SEGMENTS), .SEGMENT_BYTES(SEGMENT_BYTES), .KEY_BYTES(KEY_BYTES)
  ) u_reader (
      .*,
      .accept(instruction_accept),
      .reject(rejects),
      .request(read_request),
      .beat(requested)
  );

  memory_port #(.REQUESTS(REQUESTS), .BYTES(4 * LANES)) u_read_port (
      .*,
      .ready(read_ready),
      .response(read_response),
      .read_data(read_read_data),
      .send(read_request.valid),
      .answer_error(read_error),
      .answer_data(answer),
      .pop(works)
  );

  fifo #(.DEPTH(REQUESTS), .BITS($bits(beat_t))) u_beats (
      .clock, .reset, .push(read_request.valid), .item(requested), .pop(works), .front(beat), .size()
  );

  // ---- Load the table. A beat goes down the pipeline to it, behind the elements that read it.

  typedef struct packed {
    logic values;
    logic [index_bits(SEGMENTS)-1:0] segment;
    logic [index_bits(KEYS)-1:0] key;
    logic [SEGMENT_BYTES-1:0] enables;
    logic [8*SEGMENT_BYTES-1:0] data;
  } table_write_t;

  logic [STAGES-1:0] load;
  logic [25:0] beat_end, filled;  // The table has been loaded from its start up to `filled`.
  table_write_t entering, passing;
  logic [SEGMENT_BYTES-1:0] enables;

  assign beat_end = beat.position + 26'(beat.count);
  assign entering = '{
          values: beat.place.values,
          segment: index_bits(SEGMENTS)'(beat.place.row),
          key: index_bits(KEYS)'(beat.place.row),
          enables: beat.loads ? ~({SEGMENT_BYTES{1'b1}} << beat.count) << beat.place.column : '0,
          data: (8 * SEGMENT_BYTES)'(answer) << {beat.place.column, 3'b0}
      };
  assign enables = load[SHIFT_CYCLES] ? passing.enables : '0;

  stage_registers #(.STAGES(SHIFT_CYCLES), .BITS($bits(table_write_t))) u_table_write (
      .clock, .load(load[SHIFT_CYCLES-1:0]), .in(entering), .out(passing)
  );

  always_ff @(posedge clock) begin
    if (reset) filled <= '0;
    else if (works && beat.loads && beat.position <= filled && beat_end > filled) filled <= beat_end;
  end

  // ---- Evaluate

  logic [LANES-1:0][31:0] integers, converted;

  float_from_integer #(.LANES(LANES)) u_converter (
      .enable(answered), .value(integers), .result(converted)
  );

  for (genvar lane = 0; lane < LANES; lane++) begin : g_lane
    logic [31:0] x;

    assign integers[lane] =
        beat.dtype == DtypeInt8 ? 32'(signed'(answer[8*lane+:8])) : answer[32*lane+:32];

    always_comb begin
      case (beat.dtype)
        DtypeFp32: x = answer[32*lane+:32];
        DtypeBf16: x = {answer[16*lane+:16], 16'b0};
        default:   x = converted[lane];
      endcase
    end

    fit_lane #(
        .LIMIT(LIMIT), .RISING(RISING), .BAND(BAND), .T(T), .M(M), .N(N), .BITS(BITS),
        .SEGMENTS(SEGMENTS), .KEYS(KEYS), .DEGREE(DEGREE), .SHIFT_CYCLES(SHIFT_CYCLES),
        .TABLE_CYCLES(TABLE_CYCLES), .DEGREE_CYCLES(DEGREE_CYCLES),
        .MULTIPLY_CYCLES(MULTIPLY_CYCLES), .RECIPROCAL_CYCLES(RECIPROCAL_CYCLES)
    ) u_lane (
        .clock,
        .load,
        .x,
        .of_magnitude(beat.of_magnitude),
        .scale(beat.scale),
        .power(write_write_data[lane]),
        .write_segment(passing.values ? '0 : enables),
        .write_key(passing.values ? enables[KEY_BYTES-1:0] : '0),
        .written_segment(passing.segment),
        .written_key(passing.key),
        .write_data(passing.data)
    );
  end

  // ---- Write

  logic ready, write_error, empty;
  state_e waiting;

  write_back #(.STAGES(STAGES), .REQUESTS(REQUESTS)) u_write_back (
      .*,
      .push(works),
      .address(beat.target),
      .bytes(beat.loads ? '0 : length_t'(beat.count) << 2),
      .ends_instruction(beat.last),
      .retire(instruction_retire),
      .error(write_error)
  );

  assign works = !freeze && answered && ready;

  always_comb begin
    if (freeze) state = StateInjected;
    else if (works) state = StateBusy;
    else if (!answered && (active || in_flight != '0)) state = StateScratchpadRead;
    else state = empty ? vacant : waiting;
  end

  always_comb begin
    if (write_error || read_error && !freeze) fault = FitFaultMemory;
    else if (works && beat.loads && beat_end > 26'(TABLE_BYTES)) fault = FitFaultPastTable;
    else if (works && !beat.loads && filled != 26'(TABLE_BYTES)) fault = FitFaultNoTable;
    else fault = rejects ? FitFaultEmpty : FitFaultNone;
  end

endmodule
