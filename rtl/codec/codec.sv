// Leaves the zero bytes out of blocks on their way to DRAM, and puts them back on the way from it.
// docs/design/dma.md describes it.
module codec
  import lacuna_pkg::*;
#(
    parameter int WORD_BYTES = 4,
    localparam int BITS = 8 * WORD_BYTES
) (
    input  logic   clock,
    input  logic   reset,
    input  logic   freeze,
    output state_e state,

    input  logic            to_pack_valid,
    output logic            to_pack_ready,
    input  logic [BITS-1:0] to_pack_data,

    output logic          packed_valid,
    input  logic          packed_ready,
    output logic [BITS:0] packed_data,

    input  logic            to_unpack_valid,
    output logic            to_unpack_ready,
    input  logic [BITS-1:0] to_unpack_data,

    output logic            unpacked_valid,
    input  logic            unpacked_ready,
    output logic [BITS-1:0] unpacked_data
);
  logic [1:0] has_word, takes, works, has_work;
  logic [1:0][BITS-1:0] words;

  channel #(.BITS(BITS)) u_to_pack (
      .clock, .reset, .valid(to_pack_valid), .ready(to_pack_ready), .data(to_pack_data),
      .visible(has_word[0]), .front(words[0]), .pop(takes[0])
  );
  packer #(.BYTES(WORD_BYTES)) u_packer (
      .clock, .reset, .freeze, .has_word(has_word[0]), .word(words[0]), .takes(takes[0]),
      .valid(packed_valid), .ready(packed_ready), .data(packed_data), .works(works[0]),
      .has_work(has_work[0])
  );

  channel #(.BITS(BITS)) u_to_unpack (
      .clock, .reset, .valid(to_unpack_valid), .ready(to_unpack_ready), .data(to_unpack_data),
      .visible(has_word[1]), .front(words[1]), .pop(takes[1])
  );
  unpacker #(.BYTES(WORD_BYTES)) u_unpacker (
      .clock, .reset, .freeze, .has_word(has_word[1]), .word(words[1]), .takes(takes[1]),
      .valid(unpacked_valid), .ready(unpacked_ready), .data(unpacked_data), .works(works[1]),
      .has_work(has_work[1])
  );

  always_comb begin
    if (freeze) state = StateInjected;
    else if (works != 0) state = StateBusy;
    else state = has_work != 0 ? StateDma : StateIdle;
  end
endmodule
