// The decoders, and the squeezers that they share: decoder d has squeezer d mod SQUEEZERS.
module record_decoders
  import lacuna_pkg::*, instructions_pkg::*, tile_pkg::*, decompress_pkg::*;
#(
    parameter int INPUTS    = 8,
    parameter int SET       = 4,
    parameter int MAX_MERGE = 8,
    parameter int ANY_MERGE = 0,
    parameter int DECODERS  = 4,
    parameter int SQUEEZERS = 2,

    localparam int WINDOW = MAX_MERGE * SET,
    localparam int VALUES = item_values(INPUTS, SET),
    localparam int WIDE_ITEMS = larger(SQUEEZERS, 1)
) (
    input logic clock,

    input logic                                           load,
    input part_e                                          part,
    input blocks_t                                        blocks,
    input dtype_e                                         dtype,
    input logic           [DECODERS-1:0]                  present,
    input record_format_e [DECODERS-1:0]                  formats,
    input logic           [DECODERS-1:0][16*VALUES-1:0]   items,
    input logic           [DECODERS-1:0]                  wide,
    input logic           [WIDE_ITEMS-1:0][32*WINDOW-1:0] wide_items,

    // After `load`.
    input  logic                                  finish,
    input  logic [DECODERS-1:0][ 2*SET-1:0][15:0] stored,
    output logic [DECODERS-1:0]                   writes,
    output logic [DECODERS-1:0][ 2*SET-1:0][15:0] slots,
    output logic [DECODERS-1:0][       1:0][WINDOW-1:0] second_masks,
    output logic [DECODERS-1:0][INPUTS-1:0][15:0] rows,
    output logic                                  bad
);

  logic [DECODERS-1:0] takes, squeezes, bad_records;
  logic [WIDE_ITEMS-1:0][2*SET-1:0][15:0] squeezed;
  logic [WIDE_ITEMS-1:0][1:0][WINDOW-1:0] found_masks;
  logic [WIDE_ITEMS-1:0][1:0] overfull;

  always_ff @(posedge clock) if (load) {writes, squeezes} <= {takes, takes & wide};

  assign bad = finish && (writes & bad_records) != 0;

  for (genvar index = 0; index < SQUEEZERS; index++) begin : g_squeezer
    record_squeezer #(.SET(SET), .MAX_MERGE(MAX_MERGE), .ANY_MERGE(ANY_MERGE)) u_squeezer (
        .clock, .load(load && (takes & wide) != 0), .blocks, .dtype, .item(wide_items[index]),
        .finish(finish && squeezes != 0), .slots(squeezed[index]), .second_masks(found_masks[index]),
        .bad(overfull[index])
    );
  end

  if (SQUEEZERS == 0) begin : g_no_squeezer
    wire unused = &wide_items;
    assign {squeezed, found_masks, overfull} = '0;
  end

  for (genvar index = 0; index < DECODERS; index++) begin : g_decoder
    logic [2*SET-1:0][15:0] decoded;
    logic [1:0][WINDOW-1:0] decoded_masks;
    logic bad_masks;

    assign takes[index] = present[index] && !(part == PartMasks && formats[index] == FormatDense);

    record_decoder #(.INPUTS(INPUTS), .SET(SET), .MAX_MERGE(MAX_MERGE), .ANY_MERGE(ANY_MERGE)) u_decoder (
        .clock, .load(load && takes[index]), .of_masks(part == PartMasks), .blocks, .dtype,
        .format(formats[index]), .item(items[index]), .finish(finish && writes[index]),
        .stored(stored[index]), .slots(decoded), .second_masks(decoded_masks), .row(rows[index]),
        .bad(bad_masks)
    );

    assign slots[index] = squeezes[index] ? squeezed[index%WIDE_ITEMS] : decoded;
    assign second_masks[index] = squeezes[index] ? found_masks[index%WIDE_ITEMS] : decoded_masks;
    assign bad_records[index] = squeezes[index] ? overfull[index%WIDE_ITEMS] != 0 : bad_masks;
  end

endmodule
