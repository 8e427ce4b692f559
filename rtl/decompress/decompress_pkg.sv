// What the stages of the decompression unit share.
package decompress_pkg;

  import instructions_pkg::*, tile_pkg::*;

  // In the order of models/lockstep/bindings/decompress.cpp.
  typedef enum logic [3:0] {
    FaultNone,
    FaultRecord,
    FaultCutShort,
    FaultUnknownMode,
    FaultLargeMode,
    FaultStrayFormats,
    FaultResponse,
    FaultDtype,
    FaultNothingToRead,
    FaultPlainRows,
    FaultScaleRows
  } decompress_fault_e;

  typedef enum logic [1:0] {
    FormatDense,
    FormatBitmask,
    FormatTwoStage,
    FormatTwoStagePairs
  } record_format_e;

  typedef enum logic [2:0] {
    PartHeader,
    PartScales,
    PartRows,
    PartValues,
    PartMasks
  } part_e;

  typedef struct packed {
    logic [31:0] factor;
    logic [7:0]  zero_point;
  } scale_t;

  localparam int SCALE_BITS = $bits(scale_t);  // The most that a stored one has, too.

  // How an instruction's weights are stored, and what becomes of them.
  typedef struct packed {
    dtype_e dtype;
    logic widens;
    dtype_e target;
    logic scaled;
    dtype_e scale_dtype;
    logic shared;
    logic zero_points;
    logic [15:0] group;  // No tile is as long as the largest.
  } storage_t;

  // What the cutter needs of an instruction.
  typedef struct packed {
    storage_t storage;
    logic plain;
    logic [10:0] rows;
    logic [31:0] first_block;
    logic [31:0] length;  // Positions of a plain matrix, or bytes of stored tiles.
  } job_t;

  // What the items of one cycle have in common.
  typedef struct packed {
    tile_header_t header;
    storage_t storage;
    logic [15:0] newest_position;
    part_e part;
    logic [11:0] group;  // Decoder d has item group x DECODERS + d.
    logic ends_tile;
    logic ends_instruction;
  } cut_t;

  function automatic logic has_4_bits(dtype_e dtype);
    return dtype == DtypeInt4 || dtype == DtypeUint4 || dtype == DtypeMxfp4;
  endfunction

  function automatic logic has_8_bits(dtype_e dtype);
    return dtype inside {DtypeInt8, DtypeUint8, DtypeFp8E4m3, DtypeFp8E5m2, DtypeMxfp8};
  endfunction

  function automatic logic has_16_bits(dtype_e dtype);
    return dtype == DtypeBf16 || dtype == DtypeFp16;
  endfunction

  function automatic logic is_whole(dtype_e dtype);
    return dtype inside {DtypeInt4, DtypeUint4, DtypeInt8, DtypeUint8};
  endfunction

  // A slot, from what lies at its place among values of each width.
  function automatic logic [15:0] element(dtype_e dtype, logic [15:0] of_16, logic [7:0] of_8,
                                          logic [3:0] of_4);
    if (has_16_bits(dtype)) return of_16;
    return {8'd0, has_4_bits(dtype) ? {{4{dtype == DtypeInt4 && of_4[3]}}, of_4} : of_8};
  endfunction

  // The bits of a slot that are clear in a zero of either sign.
  function automatic logic [15:0] magnitude_bits(dtype_e dtype);
    if (has_16_bits(dtype)) return 16'h7FFF;
    return is_whole(dtype) ? 16'hFF : has_4_bits(dtype) ? 16'h07 : 16'h7F;
  endfunction

  function automatic int larger(int a, int b);
    return a > b ? a : b;
  endfunction

  function automatic int tile_records(int outputs, int inputs, int set);
    return (outputs + 1) / 2 * (inputs / set);
  endfunction

  // The longest item that a decoder takes itself is a record's slots, or a plain row.
  function automatic int item_values(int inputs, int set);
    return larger(2 * set, inputs);
  endfunction

endpackage
