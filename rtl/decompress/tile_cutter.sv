// Cuts the input buffer into items: a tile's header, then each of its rows of scales, then each
// record's values (or each plain row), then each record's masks. A cycle cuts a header, a row of
// scales, or those items of one group that have arrived.
module tile_cutter
  import lacuna_pkg::*, instructions_pkg::*, tile_pkg::*, decompress_pkg::*;
#(
    parameter int OUTPUTS     = 4,
    parameter int INPUTS      = 8,
    parameter int SET         = 4,
    parameter int MAX_MERGE   = 8,
    parameter int ANY_MERGE   = 0,
    parameter int BORROWING   = 0,
    parameter int DECODERS    = 4,
    parameter int SQUEEZERS   = 2,
    parameter int SCALE_ROWS  = 4,
    parameter int BUFFER_BITS = 2048,

    localparam int ITEM_BITS = 16 * item_values(INPUTS, SET),
    localparam int WIDE_BITS = 32 * MAX_MERGE * SET,
    localparam int WIDE_ITEMS = larger(SQUEEZERS, 1)
) (
    input logic clock,
    input logic reset,
    input logic freeze,

    input  logic has_job,
    input  job_t job,
    output logic ends_job,

    input  logic [            BUFFER_BITS-1:0] buffer,
    input  logic [count_bits(BUFFER_BITS)-1:0] held_bits,
    output logic [count_bits(BUFFER_BITS)-1:0] cut_bits,

    input  logic              decoders_ready,
    output logic              cuts_header,
    output logic              cuts_items,
    output decompress_fault_e problem,         // It cuts nothing more.

    // From the cycle after `cuts_items` on. An item of `items` is zero above its last bit.
    output cut_t                                         cut,
    output logic           [OUTPUTS*INPUTS-1:0]          guests,
    output logic           [SCALE_BITS*OUTPUTS-1:0]      scale_row,
    output logic           [DECODERS-1:0]                present,
    output record_format_e [DECODERS-1:0]                item_formats,
    output logic           [DECODERS-1:0][ITEM_BITS-1:0] items,

    // A dense record of a merged tile goes to the squeezer of its decoder instead.
    output logic [DECODERS-1:0]                  wide,
    output logic [WIDE_ITEMS-1:0][WIDE_BITS-1:0] wide_items
);

  localparam int RECORDS = tile_records(OUTPUTS, INPUTS, SET);
  localparam int RECORD_GROUPS = (RECORDS + DECODERS - 1) / DECODERS;
  localparam int FIELD_BITS = 40 + 2 * RECORDS;
  localparam int HEADER_BITS = (FIELD_BITS + 7) / 8 * 8;
  localparam int GUEST_BITS = (OUTPUTS * INPUTS + 7) / 8 * 8;

  typedef logic [count_bits(larger(DECODERS*larger(ITEM_BITS, WIDE_BITS), BUFFER_BITS))-1:0] bits_t;
  typedef logic [ITEM_BITS-1:0] item_t;
  typedef logic [2*DECODERS*RECORD_GROUPS-1:0] formats_t;

  part_e part;
  tile_header_t header;
  logic [OUTPUTS*INPUTS-1:0] header_guests;
  formats_t formats;
  logic has_masks;
  logic [7:0] scale_rows;  // That are still to be cut.
  logic [15:0] newest_position;
  logic [11:0] group;
  logic [DECODERS-1:0] done;  // Items of the group that have been cut.
  logic [34:0] progress;  // Positions, or bits, of the job that have been cut.

  logic [34:0] left;
  bits_t job_bits;  // That are left, as far as a cycle can reach.

  assign left = (job.plain ? 35'(job.length) : {job.length, 3'd0}) - progress;
  assign job_bits = job.plain || left >> $bits(bits_t) != 0 ? '1 : bits_t'(left);

  // ---- The header

  logic [7:0] mode_code;
  logic [RECORDS-1:0][1:0] stored_formats;
  logic has_guests, names_masks, stray_formats;
  logic [23:0] scale_fields;
  bits_t header_bits;
  blocks_t named_blocks;
  decompress_fault_e header_problem;

  assign has_guests = BORROWING != 0 && buffer[39];
  assign {stored_formats, mode_code} = {buffer[FIELD_BITS-1:40], buffer[39] && !has_guests, buffer[38:32]};
  assign header_bits = bits_t'(has_guests ? HEADER_BITS + GUEST_BITS : HEADER_BITS) +
      (job.storage.scaled ? bits_t'(24) : '0);
  assign scale_fields = !job.storage.scaled ? '0 :
      has_guests ? 24'(buffer >> HEADER_BITS + GUEST_BITS) : 24'(buffer >> HEADER_BITS);
  assign named_blocks = blocks_in(tile_mode_e'(mode_code[3:0]));
  assign stray_formats = buffer[HEADER_BITS-1:0] >> FIELD_BITS != 0;
  assign names_masks = (stored_formats & {RECORDS{1'b1, mode_code > 8'(Mode1)}}) != 0;

  always_comb begin
    if (job.plain) header_problem = FaultNone;
    else if (job_bits < header_bits) header_problem = FaultCutShort;
    else if (bits_t'(held_bits) < header_bits) header_problem = FaultNone;
    else if (mode_code > 8'(Mode7)) header_problem = FaultUnknownMode;
    else if (!has_mode(int'(named_blocks), MAX_MERGE, ANY_MERGE)) header_problem = FaultLargeMode;
    else if (stray_formats) header_problem = FaultStrayFormats;
    else header_problem = int'(scale_fields[7:0]) > SCALE_ROWS ? FaultScaleRows : FaultNone;
  end

  // ---- The items

  bits_t row_bits, positions;  // Of a set.

  assign positions = MAX_MERGE == 1 ? bits_t'(SET) : bits_t'(SET) * bits_t'(blocks_in(header.mode));
  assign row_bits = (left < 35'(INPUTS) ? bits_t'(left) : bits_t'(INPUTS)) << 3 << has_16_bits(header.dtype);

  // Rounded up to whole bytes.
  function automatic bits_t bits_for(dtype_e dtype, bits_t values);
    if (has_4_bits(dtype)) return (values + bits_t'(values[0])) << 2;
    return values << 3 << has_16_bits(dtype) << {dtype == DtypeFp32, 1'b0};
  endfunction

  function automatic bits_t value_bits(record_format_e format);
    bits_t values = format == FormatDense ? positions << 1 : bits_t'(SET) << (format == FormatBitmask);
    return bits_for(header.dtype, values);
  endfunction

  bits_t row_scales, scale_row_bits;

  assign row_scales = job.storage.shared ? bits_t'(1) : bits_t'(OUTPUTS);
  assign scale_row_bits = bits_for(job.storage.scale_dtype, row_scales) +
      (job.storage.zero_points ? bits_for(header.dtype, row_scales) : '0);

  function automatic bits_t mask_bits(record_format_e format);
    bits_t second = header.mode > Mode1 ? positions << 1 : '0;
    bits_t both = (bits_t'(2 * SET) + second) >> (format == FormatTwoStagePairs);
    return format >= FormatTwoStage ? both : format == FormatBitmask ? second : '0;
  endfunction

  record_format_e [DECODERS-1:0] group_formats;
  bits_t [DECODERS-1:0] sizes, ends;
  logic [DECODERS-1:0] pending, needs_squeezer, within_job, arrived;
  logic crowded;  // The squeezers are taken.
  bits_t item_bits;
  int first_item, part_items;

  assign first_item = int'(group) * DECODERS;
  assign part_items = part == PartRows ? OUTPUTS : RECORDS;
  assign group_formats = (2 * DECODERS)'(formats >> 2 * first_item);

  always_comb begin
    for (int item = 0; item < DECODERS; item++) begin
      pending[item] = part == PartScales ? item == 0 : !done[item] && first_item + item < part_items;
      needs_squeezer[item] = MAX_MERGE > 1 && pending[item] && part == PartValues &&
          header.mode > Mode1 && group_formats[item] == FormatDense;
      if (!pending[item]) sizes[item] = '0;
      else if (part == PartScales) sizes[item] = scale_row_bits;
      else if (part == PartRows) sizes[item] = first_item + item < int'(job.rows) ? row_bits : '0;
      else if (part == PartValues) sizes[item] = value_bits(group_formats[item]);
      else sizes[item] = mask_bits(group_formats[item]);
    end

    ends = sizes;  // A parallel prefix sum.
    for (int level = 0; level < $clog2(DECODERS); level++) begin
      for (int item = 0; item < DECODERS; item++) begin
        if (item[level]) ends[item] += ends[(item>>level<<level)-1];
      end
    end

    item_bits = '0;
    crowded = 1'b0;
    for (int item = 0; item < DECODERS; item++) begin
      if (item >= WIDE_ITEMS) crowded |= needs_squeezer[item-WIDE_ITEMS];
      within_job[item] = pending[item] && ends[item] <= job_bits;
      arrived[item] = within_job[item] && !crowded && ends[item] <= bits_t'(held_bits);
      if (arrived[item]) item_bits = ends[item];
    end
  end

  // ---- This cycle's cut

  logic runs, ends_group, ends_part, ends_tile;
  logic [2:0] padding;  // Bytes arrive whole, and a tile ends with one.

  assign problem = !has_job ? FaultNone :
      part == PartHeader ? header_problem : within_job == 0 ? FaultCutShort : FaultNone;
  assign runs = !freeze && has_job && problem == FaultNone;
  assign cuts_header = runs && part == PartHeader && (job.plain || bits_t'(held_bits) >= header_bits);
  assign cuts_items = runs && part != PartHeader && decoders_ready && arrived != 0;

  assign ends_group = cuts_items && part != PartScales && arrived == pending;
  assign ends_part = ends_group && first_item + DECODERS >= part_items;
  assign ends_tile = ends_part && !(part == PartValues && has_masks);
  assign padding = ends_tile ? 3'(held_bits) - 3'(item_bits) : '0;
  assign ends_job = ends_tile && (job.plain ? left <= 35'(INPUTS) : left == 35'(cut_bits));

  always_comb begin
    if (cuts_items) cut_bits = $bits(cut_bits)'(item_bits + bits_t'(padding));
    else cut_bits = cuts_header && !job.plain ? $bits(cut_bits)'(header_bits) : '0;
  end

  always_ff @(posedge clock) begin
    if (cuts_header) begin
      header.dtype <= job.storage.dtype;
      header.mode <= job.plain ? ModeDense : tile_mode_e'(mode_code[3:0]);
      if (!job.plain) header.first_block <= buffer[31:0];
      else header.first_block <= progress == 0 ? job.first_block : header.first_block + 1;
      header_guests <= has_guests && !job.plain ? $bits(guests)'(buffer >> HEADER_BITS) : $bits(guests)'(0);
      formats   <= formats_t'(stored_formats);
      has_masks <= names_masks;
      {newest_position, scale_rows} <= scale_fields;
    end else if (cuts_items && part == PartScales) begin
      scale_rows <= scale_rows - 8'd1;
    end

    if (reset || ends_tile) part <= PartHeader;
    else if (cuts_header) part <= job.plain ? PartRows : scale_fields[7:0] != 0 ? PartScales : PartValues;
    else if (cuts_items && part == PartScales && scale_rows == 1) part <= PartValues;
    else if (ends_part) part <= PartMasks;

    group <= reset || ends_part ? '0 : group + 12'(ends_group);

    if (reset || ends_group) done <= '0;
    else if (cuts_items && part != PartScales) done <= done | arrived;

    if (reset || ends_job) progress <= '0;
    else if (has_job && !job.plain) progress <= progress + 35'(cut_bits);
    else if (ends_tile) progress <= progress + 35'(INPUTS);
  end

  // The long moves come first, so that each stage is only as wide as the later ones need.
  function automatic logic [BUFFER_BITS-1:0] from_bit(bits_t first_bit, int most);
    logic [BUFFER_BITS-1:0] rest = buffer;
    for (int stage = count_bits(BUFFER_BITS) - 1; stage >= 0; stage--) begin
      if (2 ** stage <= most && first_bit[stage]) rest >>= 2 ** stage;
    end
    return rest;
  endfunction

  function automatic int latest_start(int item);
    return item * ITEM_BITS + (item < WIDE_ITEMS ? item : WIDE_ITEMS - 1) * WIDE_BITS;
  endfunction

  always_ff @(posedge clock) begin
    if (cuts_items) begin
      cut <= '{header, job.storage, newest_position, part, group, ends_tile, ends_job};
      guests <= header_guests;
      present <= part == PartScales ? '0 : arrived;
      if (part == PartScales) scale_row <= $bits(scale_row)'(buffer);
      wide <= needs_squeezer;
      item_formats <= group_formats;
      for (int item = 0; item < DECODERS; item++) begin
        if (arrived[item]) begin
          items[item] <= item_t'(from_bit(ends[item] - sizes[item], latest_start(item))) &
              ~(~item_t'(0) << sizes[item]);
        end
      end
      for (int squeezer = 0; squeezer < WIDE_ITEMS; squeezer++) begin
        automatic bits_t start = '0;
        automatic logic taken = 1'b0;
        for (int item = squeezer; item < DECODERS; item += WIDE_ITEMS) begin
          if (arrived[item] && needs_squeezer[item]) {taken, start} = {1'b1, ends[item] - sizes[item]};
        end
        if (taken) wide_items[squeezer] <= WIDE_BITS'(from_bit(start >> 3 << 3, latest_start(DECODERS - 1)));
      end
    end
  end

endmodule
