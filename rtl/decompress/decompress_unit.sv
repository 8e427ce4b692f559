// Reads stored tiles from the scratchpad, spreads their records into sets, widens narrow weights and
// hands them to the array. docs/design/decompress.md describes it, and says how large DECODERS and BUFFER_BYTES have to be.
module decompress_unit
  import lacuna_pkg::*, instructions_pkg::*, tile_pkg::*, decompress_pkg::*;
#(
    parameter int OUTPUTS      = 4,
    parameter int INPUTS       = 8,
    parameter int SET          = 4,
    parameter int MAX_MERGE    = 8,
    parameter int ANY_MERGE    = 0,
    parameter int BORROWING    = 0,
    parameter int WORDS        = 2,
    parameter int WORD_BYTES   = 16,
    parameter int REQUESTS     = 16,
    parameter int DECODERS     = 4,
    parameter int SQUEEZERS    = 2,
    parameter int WIDEN_LANES  = 0,
    parameter int SCALE_ROWS   = 0,
    parameter int BUFFER_BYTES = 224,
    parameter int INSTRUCTIONS = 17,
    parameter int QUEUE_DEPTH  = 2,

    localparam int TILE_BITS = tile_bits(OUTPUTS, INPUTS, MAX_MERGE, BORROWING)
) (
    input  logic              clock,
    input  logic              reset,
    input  logic              freeze,
    output state_e            state,
    output decompress_fault_e fault,

    input  logic        instruction_valid,
    output logic        instruction_ready,
    input  decompress_t instruction_data,
    input  logic        instruction_held,
    output logic        instruction_accept,
    output logic        instruction_retire,

    output request_t  [WORDS-1:0]                         weights_request,
    input  logic      [WORDS-1:0]                         weights_ready,
    input  response_t [WORDS-1:0]                         weights_response,
    input  logic      [WORDS-1:0][8*WORDS*WORD_BYTES-1:0] weights_read_data,

    output logic                 tiles_valid,
    input  logic                 tiles_ready,
    output logic [TILE_BITS-1:0] tiles_data
);

  localparam int BUFFER_BITS = 8 * BUFFER_BYTES;

  // ---- Read

  decompress_t next;
  state_e vacant;
  job_t accepted, job;
  decompress_fault_e instruction_fault;
  logic has_next, has_job, ends_job, takes, error;
  logic [count_bits(INSTRUCTIONS)-1:0] jobs;
  logic [WORDS-1:0] can_send;
  logic [WORDS-1:0][count_bits(WORDS)-1:0] request_words;
  logic [BUFFER_BITS-1:0] buffer;
  logic [count_bits(BUFFER_BITS)-1:0] held_bits, cut_bits;

  instruction_port #(.DEPTH(QUEUE_DEPTH), .BITS($bits(decompress_t))) u_instructions (.*);

  weight_reader #(
      .OUTPUTS(OUTPUTS), .INPUTS(INPUTS), .WORDS(WORDS), .WORD_BYTES(WORD_BYTES),
      .WIDENS(WIDEN_LANES), .SCALES(SCALE_ROWS)
  ) u_reader (
      .*,
      .offered(has_next && int'(jobs) != INSTRUCTIONS),
      .accept(instruction_accept),
      .job(accepted),
      .fault(instruction_fault),
      .request(weights_request)
  );

  fifo #(.DEPTH(INSTRUCTIONS), .BITS($bits(job_t))) u_jobs (
      .*, .push(instruction_accept), .item(accepted), .pop(ends_job), .front(job), .size(jobs)
  );

  assign has_job = jobs != 0;

  input_buffer #(
      .WORDS(WORDS), .WORD_BYTES(WORD_BYTES), .REQUESTS(REQUESTS), .BUFFER_BITS(BUFFER_BITS)
  ) u_buffer (
      .*,
      .ready(weights_ready),
      .response(weights_response),
      .read_data(weights_read_data),
      .request(weights_request)
  );

  // ---- Cut

  logic decoders_ready, cuts_header, cuts_items;
  decompress_fault_e problem;
  cut_t cut;
  logic [OUTPUTS*INPUTS-1:0] guests;
  logic [SCALE_BITS*OUTPUTS-1:0] scale_row;
  logic [DECODERS-1:0] present, wide;
  record_format_e [DECODERS-1:0] item_formats;
  logic [DECODERS-1:0][16*item_values(INPUTS, SET)-1:0] items;
  logic [larger(SQUEEZERS, 1)-1:0][32*MAX_MERGE*SET-1:0] wide_items;

  tile_cutter #(
      .OUTPUTS(OUTPUTS),
      .INPUTS(INPUTS),
      .SET(SET),
      .MAX_MERGE(MAX_MERGE),
      .ANY_MERGE(ANY_MERGE),
      .BORROWING(BORROWING),
      .DECODERS(DECODERS),
      .SQUEEZERS(SQUEEZERS),
      .SCALE_ROWS(SCALE_ROWS),
      .BUFFER_BITS(BUFFER_BITS)
  ) u_cutter (.*);

  // ---- Decode

  logic [1:0] load, full;
  logic planned, finish, bad, whole, damaged, ends_instruction, decodes, leaves;
  storage_t storage;
  logic [15:0] newest_position;
  logic [TILE_BITS-1:0] tile;
  cut_t planned_cut;
  logic [OUTPUTS*INPUTS-1:0] planned_guests;
  logic [DECODERS-1:0] writes;
  logic [DECODERS-1:0][2*SET-1:0][15:0] stored, slots;
  logic [DECODERS-1:0][1:0][MAX_MERGE*SET-1:0] second_masks;
  logic [DECODERS-1:0][INPUTS-1:0][15:0] rows;

  assign decodes = !freeze && (!whole || leaves) && full != 0;
  assign finish = decodes && planned;

  pipeline_control #(.STAGES(2)) u_control (
      .*, .ready(decoders_ready), .push(cuts_items), .visible(planned), .pop(finish)
  );

  stage_registers #(.BITS($bits({cut, guests}))) u_planned_cut (
      .clock, .load(load[1]), .in({cut, guests}), .out({planned_cut, planned_guests})
  );

  record_decoders #(
      .INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .ANY_MERGE(ANY_MERGE), .DECODERS(DECODERS),
      .SQUEEZERS(SQUEEZERS)
  ) u_decoders (
      .*,
      .load(load[1]),
      .part(cut.part),
      .blocks(blocks_in(cut.header.mode)),
      .dtype(cut.header.dtype),
      .formats(item_formats)
  );

  tile_register #(
      .OUTPUTS(OUTPUTS), .INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .BORROWING(BORROWING),
      .DECODERS(DECODERS)
  ) u_tile (
      .*, .cut(planned_cut), .guests(planned_guests), .hand_over(leaves)
  );

  // ---- Widen, and hand over. A tile that needs no widening never overtakes one that does.

  logic enters, holds, works, done, widened_damaged, widened_ends_instruction;
  logic [TILE_BITS-1:0] weights;

  assign tiles_valid = !freeze && tiles_ready && (holds ? done : whole && !storage.widens);
  assign enters = !freeze && whole && storage.widens && (!holds || tiles_valid);
  assign leaves = enters || tiles_valid && !holds;
  assign tiles_data = holds ? weights : tile;
  assign instruction_retire = tiles_valid && (holds ? widened_ends_instruction : ends_instruction);

  always_ff @(posedge clock) begin
    if (enters) {widened_damaged, widened_ends_instruction} <= {damaged, ends_instruction};
  end

  if (WIDEN_LANES > 0) begin : g_widener
    logic [SCALE_BITS*OUTPUTS-1:0] planned_row;

    stage_registers #(.BITS($bits(scale_row))) u_planned_row (
        .clock, .load(load[1]), .in(scale_row), .out(planned_row)
    );

    widener #(
        .OUTPUTS(OUTPUTS), .INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .BORROWING(BORROWING),
        .WIDEN_LANES(WIDEN_LANES), .SCALE_ROWS(SCALE_ROWS)
    ) u_widener (
        .*,
        .takes_scales(finish && planned_cut.part == PartScales),
        .scales_storage(planned_cut.storage),
        .scale_row(planned_row),
        .load(enters),
        .codes(tile),
        .hand_over(tiles_valid)
    );
  end else begin : g_no_widener
    wire unused = &{scale_row, storage, newest_position};
    assign {holds, works, done, weights} = {3'b0, tile};
  end

  // ---- State and faults

  always_comb begin
    if (freeze) state = StateInjected;
    else if (tiles_valid || enters || works || decodes || cuts_header || load[0] || takes) state = StateBusy;
    else if (whole || holds) state = StateArray;
    else state = has_job || instruction_accept ? StateScratchpad : vacant;
  end

  // The cutter's problem waits until the tiles before it have left.
  always_comb begin
    if (tiles_valid && (holds ? widened_damaged : damaged)) fault = FaultRecord;
    else if (!freeze && !holds && !whole && full == 0 && problem != FaultNone) fault = problem;
    else fault = error ? FaultResponse : instruction_fault;
  end

endmodule
