// Accepts instructions and asks for their bytes, at most `WORDS` words in a cycle. Stored tiles are
// one run of bytes. A plain matrix has a run for each row of each block.
module weight_reader
  import lacuna_pkg::*, instructions_pkg::*, decompress_pkg::*;
#(
    parameter int OUTPUTS    = 4,
    parameter int INPUTS     = 8,
    parameter int WORDS      = 2,
    parameter int WORD_BYTES = 16,
    parameter int WIDENS     = 1,
    parameter int SCALES     = 1
) (
    input logic clock,
    input logic reset,
    input logic freeze,

    input  logic              offered,  // There is an instruction, and the cutter has room for it.
    input  decompress_t       next,
    output logic              accept,
    output job_t              job,
    output decompress_fault_e fault,

    input  logic     [WORDS-1:0]                        can_send,
    output request_t [WORDS-1:0]                        request,
    output logic     [WORDS-1:0][count_bits(WORDS)-1:0] request_words
);

  localparam int WORD_SHIFT = $clog2(WORD_BYTES);

  typedef logic [count_bits(WORDS)-1:0] words_t;
  typedef logic [count_bits((WORDS+1)*WORD_BYTES)-1:0] bytes_t;

  typedef struct packed {
    logic active;
    logic plain;
    logic two_bytes;
    logic [10:0] rows;
    address_t row_pitch;

    address_t address;
    logic [31:0] run_bytes;  // From that address on.
    address_t run_address;
    address_t block_address;
    logic [10:0] row;
    logic [31:0] positions;  // From the block's first on.
  } cursor_t;

  function automatic logic [31:0] row_bytes(logic [31:0] positions, logic two_bytes);
    return (positions < INPUTS ? positions : INPUTS) << two_bytes;
  endfunction

  function automatic cursor_t next_run(cursor_t cursor);
    if (cursor.row + 11'd1 != cursor.rows) begin
      cursor.row += 11'd1;
      cursor.run_address += cursor.row_pitch;
    end else begin
      cursor.active = cursor.positions > INPUTS;
      cursor.row = '0;
      cursor.positions -= INPUTS;
      cursor.block_address += INPUTS << cursor.two_bytes;
      cursor.run_address = cursor.block_address;
    end
    cursor.active &= cursor.plain;
    cursor.address   = cursor.run_address;
    cursor.run_bytes = row_bytes(cursor.positions, cursor.two_bytes);
    return cursor;
  endfunction

  cursor_t held, first;
  logic [31:0] first_block;
  logic [index_bits(INPUTS)-1:0] into_block;

  constant_divider #(.BITS(32), .DIVISOR(INPUTS)) u_first_block (
      .dividend(next.plain.first_position), .quotient(first_block), .remainder(into_block)
  );

  assign accept = !freeze && offered && !held.active;

  storage_t storage;

  assign storage = '{
          dtype: next.has_codes ? next.codes.dtype : next.dtype,
          widens: WIDENS != 0 && next.has_codes,
          target: next.dtype,
          scaled: SCALES != 0 && next.has_codes && next.codes.has_scales,
          scale_dtype: next.codes.scales.dtype,
          shared: next.codes.scales.shared,
          zero_points: next.codes.scales.zero_points,
          group: next.codes.scales.group[31:16] != 0 ? '1 : next.codes.scales.group[15:0]
      };

  assign job = '{
          storage: storage,
          plain: next.has_plain,
          rows: next.plain.outputs,
          first_block: first_block,
          length: next.has_plain ? next.plain.end_position - next.plain.first_position : next.bytes
      };

  assign first = '{
          active: 1'b1,
          plain: job.plain,
          two_bytes: has_16_bits(storage.dtype),
          rows: job.rows,
          row_pitch: next.plain.row_pitch,
          address: next.address,
          run_bytes: job.plain ? row_bytes(job.length, has_16_bits(storage.dtype)) : job.length,
          run_address: next.address,
          block_address: next.address,
          row: '0,
          positions: job.length
      };

  logic is_empty, is_misplaced;

  assign is_empty = job.plain ?
      job.rows == 0 || next.plain.end_position <= next.plain.first_position : job.length == 0;
  assign is_misplaced = job.plain && (int'(job.rows) > OUTPUTS || into_block != 0);

  logic is_code, has_valid_scales, takes_types;

  assign is_code = has_4_bits(storage.dtype) || has_8_bits(storage.dtype);
  assign has_valid_scales = SCALES != 0 && (is_whole(storage.dtype) || !storage.zero_points) &&
      storage.scale_dtype inside {DtypeBf16, DtypeFp16, DtypeFp32, DtypeE8m0};

  always_comb begin
    if (!next.has_codes) takes_types = has_16_bits(next.dtype) || is_code && next.dtype < DtypeMxfp8;
    else if (WIDENS == 0) takes_types = 1'b0;
    else if (next.dtype == DtypeInt8) takes_types = has_4_bits(storage.dtype) && is_whole(storage.dtype) && !next.codes.has_scales;
    else takes_types = has_16_bits(next.dtype) && is_code && (!next.codes.has_scales || has_valid_scales);
    if (job.plain && (storage.scaled || has_4_bits(storage.dtype))) takes_types = 1'b0;
  end

  always_comb begin
    if (!accept) fault = FaultNone;
    else if (!takes_types) fault = FaultDtype;
    else if (is_empty) fault = FaultNothingToRead;
    else fault = is_misplaced ? FaultPlainRows : FaultNone;
  end

  // Each lane's request begins where the one before it ends.
  for (genvar lane = 0; lane < WORDS; lane++) begin : g_lane
    cursor_t from, to;
    words_t words;
    int total_words;  // With those of the lanes before it.
    bytes_t offset, reach, bytes;
    logic follows, sends;

    if (lane == 0) begin : g_first
      assign from = accept ? first : held;
      assign total_words = int'(words);
      assign follows = !freeze;
    end else begin : g_later
      assign from = g_lane[lane-1].to;
      assign total_words = g_lane[lane-1].total_words + int'(words);
      assign follows = g_lane[lane-1].sends;
    end

    assign offset = bytes_t'(from.address[WORD_SHIFT-1:0]);
    assign reach = bytes_t'(WORDS * WORD_BYTES) - offset;
    assign bytes = from.run_bytes < 32'(reach) ? bytes_t'(from.run_bytes) : reach;
    assign words = words_t'((offset + bytes + bytes_t'(WORD_BYTES - 1)) >> WORD_SHIFT);
    assign sends = follows && from.active && can_send[lane] && total_words <= WORDS;

    assign request[lane] = '{valid: sends, bytes: length_t'(bytes), address: from.address};
    assign request_words[lane] = words;

    always_comb begin
      to = from;
      if (sends && from.run_bytes == 32'(bytes)) begin
        to = next_run(from);
      end else if (sends) begin
        to.address   = from.address + 32'(bytes);
        to.run_bytes = from.run_bytes - 32'(bytes);
      end
    end
  end

  always_ff @(posedge clock) begin
    held <= g_lane[WORDS-1].to;
    if (reset) held.active <= 1'b0;
  end

endmodule
