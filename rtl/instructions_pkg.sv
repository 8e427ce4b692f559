// Generated from models/arch/encoding/table.cpp by scripts/instructions. Do not edit.
//
// Each struct has the bits that follow an instruction's header and waits. A part that is absent is
// zeros. An operation of variable length has no struct. docs/reference/instructions.md gives the format.
package instructions_pkg;

  typedef enum logic [3:0] {
    OperationCopy = 4'd0,
    OperationWindows = 4'd1,
    OperationRearrange = 4'd2,
    OperationGather = 4'd3,
    OperationDecompress = 4'd4,
    OperationMultiply = 4'd5,
    OperationReduce = 4'd6,
    OperationFit = 4'd7,
    OperationVector = 4'd8,
    OperationPick = 4'd9
  } operation_e;

  // The start of every instruction. 48 bits.
  typedef struct packed {
    logic [19:0] layer;  // For reports and waveforms
    logic guarded;  // It has a guard
    logic [10:0] waits;  // A bit for each engine whose tokens it needs
    logic [3:0] kind;  // Which operation it holds
    logic [11:0] bytes;  // Of the whole instruction
  } header_t;

  typedef enum logic [1:0] {
    SpaceDram = 2'd0,
    SpaceScratchpad = 2'd1,
    SpacePools = 2'd2
  } space_e;

  // A byte in one of the three memories. 56 bits.
  typedef struct packed {
    logic [53:0] address;  // From the start of that memory
    space_e space;  // The memory
  } location_t;

  // One loop of the DMA. 154 bits.
  typedef struct packed {
    logic [54:0] target_stride;  // The same for the target
    logic [54:0] source_stride;  // Bytes from one turn's source to the next
    logic [43:0] count;  // Turns
  } loop_t;

  // Copies runs of bytes under nested loops. 618 bits.
  typedef struct packed {
    loop_t [2:0] loops;  // The innermost first
    logic [43:0] run_bytes;  // Contiguous bytes in a run
    location_t target;  // Of the first run
    location_t source;  // Of the first run
  } copy_t;

  // Lays a convolution's windows out as the rows of a matrix. 856 bits.
  typedef struct packed {
    logic [7:0] fill;  // Each byte of the padding
    logic [43:0] row_pitch;  // Bytes between rows of the target
    logic [43:0] end_byte;  // Where it ends
    logic [43:0] first_byte;  // Where the part begins in a row
    logic [43:0] rows;  // Of that part
    logic [43:0] first_row;  // Of the part of the matrix that is written
    logic [1:0][31:0] places;  // Of the window in one image
    logic [1:0][31:0] padding;  // Before the image
    logic [1:0][31:0] dilation;  // From one pixel of a window to the next
    logic [1:0][31:0] stride;  // From one window to the next
    logic [1:0][31:0] size;  // Of a window
    logic [1:0][31:0] image;  // Height and width, as in the next five
    logic [43:0] channel_bytes;  // Taken from each pixel
    logic [43:0] pixel_bytes;  // From one pixel to the next
    logic [43:0] lines;  // In the ring
    location_t target;  // Of the first byte that is written
    location_t source;  // A ring of image lines
  } windows_t;

  // Transposes a matrix, permutes its columns, or both. 542 bits.
  typedef struct packed {
    loop_t batch;  // Repeats it all
    logic [31:0] order;  // In the scratchpad: for each column, 16 bits of where it belongs
    logic has_order;  // Whether it is there
    logic transposed;  // The source's columns become rows
    logic [54:0] target_pitch;  // Bytes between rows of the target
    logic [54:0] source_pitch;  // Bytes between rows of the source
    logic [43:0] columns;  // Of the source
    logic [43:0] rows;  // Of the source
    logic [43:0] element_bytes;  // Of one element
    location_t target;  // Of the first row
    location_t source;  // Of the first row
  } rearrange_t;

  typedef enum logic [1:0] {
    ScalingOne = 2'd0,
    ScalingMean = 2'd1,
    ScalingEach = 2'd2
  } scaling_e;

  typedef enum logic [3:0] {
    DtypeInt8 = 4'd0,
    DtypeInt32 = 4'd1,
    DtypeBf16 = 4'd2,
    DtypeFp32 = 4'd3,
    DtypeInt64 = 4'd4,
    DtypeFp16 = 4'd5,
    DtypeFp64 = 4'd6,
    DtypeUint8 = 4'd7,
    DtypeInt4 = 4'd8,
    DtypeUint4 = 4'd9,
    DtypeFp8E4m3 = 4'd10,
    DtypeFp8E5m2 = 4'd11,
    DtypeMxfp8 = 4'd12,
    DtypeMxfp4 = 4'd13,
    DtypeE8m0 = 4'd14
  } dtype_e;

  // The scales that are stored with codes. 38 bits.
  typedef struct packed {
    logic zero_points;  // Each scale has a zero point
    logic shared;  // All outputs, or rows, have the same
    logic [31:0] group;  // Consecutive positions that share a scale; 0 for all
    dtype_e dtype;  // bf16, fp16, fp32 or e8m0
  } scales_t;

  // Values that are stored narrower than they are used. 43 bits.
  typedef struct packed {
    scales_t scales;  // Without it, each code is its own value
    logic has_scales;  // Whether it is there
    dtype_e dtype;  // As they are stored
  } codes_t;

  // Vectors that are widened to fp32. 115 bits.
  typedef struct packed {
    logic [7:0] zero_point;  // The same, as a byte
    logic [63:0] scale;  // For rows without scales of their own
    codes_t codes;  // How they are stored
  } narrow_rows_t;

  // Builds a stream in the pools from a matrix in compressed rows. 551 bits.
  typedef struct packed {
    narrow_rows_t narrow;  // The vectors are not fp32
    logic has_narrow;  // Whether it is there
    logic reuses;  // What earlier gathers left in the cache is still good
    logic [31:0] first_destination;  // Each slice of each row takes the next destination row
    logic [31:0] stream;  // In the pools
    logic [31:0] lookups;  // How many this instruction makes
    logic [31:0] first_lookup;  // As the offsets count
    logic [31:0] rows;  // Of the matrix
    scaling_e scaling;  // What a vector is multiplied by
    logic [31:0] scales;  // In the scratchpad: an fp32 for each look-up, under `each`
    logic [31:0] indices;  // In the scratchpad: 32 bits for each look-up
    logic [31:0] offsets;  // In the scratchpad: rows + 1 of 32 bits
    logic [31:0] vector_bytes;  // Taken from each, once it is fp32
    logic [43:0] source_pitch;  // Bytes from one to the next
    logic [43:0] source_vectors;  // How many there are
    location_t source;  // The vectors that are looked up
  } gather_t;

  // Weights in plain rows, one for each lane in use. 107 bits.
  typedef struct packed {
    logic [31:0] end_position;  // One past the last reduction position
    logic [31:0] first_position;  // A multiple of `mac.inputs`
    logic [10:0] outputs;  // Rows
    logic [31:0] row_pitch;  // Bytes between rows
  } plain_matrix_t;

  // Reads stored tiles and hands them to the array. 220 bits.
  typedef struct packed {
    codes_t codes;  // The weights are stored narrower, and are widened to `dtype`
    logic has_codes;  // Whether it is there
    plain_matrix_t plain;  // The weights are not stored as tiles, and `bytes` is unused
    logic has_plain;  // Whether it is there
    dtype_e dtype;  // Of the weights
    logic [31:0] bytes;  // Of all its tiles
    logic [31:0] address;  // Of the first tile, in the scratchpad
  } decompress_t;

  // A value for each row and lane. 68 bits.
  typedef struct packed {
    dtype_e dtype;  // Of the values
    logic [31:0] row_pitch;  // Bytes between rows
    logic [31:0] address;  // Of the first row, in the scratchpad
  } residual_t;

  // Adds to a result, clamps it and converts it again. 201 bits.
  typedef struct packed {
    dtype_e dtype;  // Of what is written
    logic [63:0] high;  // The greatest
    logic [63:0] low;  // The least result
    residual_t residual;  // What is added
    logic has_residual;  // Whether it is there
  } finish_t;

  // What happens to finished sums. 421 bits.
  typedef struct packed {
    logic [7:0] zero_point;  // The code that an int8 or uint8 result of 0 gets
    logic [31:0] scales;  // In the scratchpad: an fp32 for each output, in place of `scale`
    logic has_scales;  // Whether it is there
    finish_t finish;  // What happens after the conversion
    logic has_finish;  // Whether it is there
    logic float_bias;  // The bias of int8 operands is fp32, not int32
    logic relu;  // Negative results become zero
    logic [63:0] scale;  // Multiplies sum plus bias
    logic [31:0] bias;  // In the scratchpad: 32 bits for each output
    logic has_bias;  // Whether it is there
    dtype_e dtype;  // Of the results
    logic [10:0] outputs;  // Lanes that are written
    logic [31:0] row_pitch;  // Bytes between rows
    logic [31:0] address;  // Of the first row's results, in the scratchpad
  } output_stage_t;

  // The codes that stand for 0 among int8 or uint8 weights. 45 bits.
  typedef struct packed {
    logic relative;  // The tiles hold each code XOR its zero point
    logic shared;  // One byte serves them all
    logic [10:0] lanes;  // That have one
    logic [31:0] address;  // In the scratchpad: a byte for each lane
  } weight_zeros_t;

  // Streams rows of activations past the next tiles. 748 bits.
  typedef struct packed {
    weight_zeros_t weight_zeros;  // The same for the weights
    logic has_weight_zeros;  // Whether it is there
    logic [31:0] activation_zero;  // In the scratchpad: the code of an activation that stands for 0
    logic has_activation_zero;  // Whether it is there
    logic apart;  // A chain adds a tile's products up from zero, and the partial sum last
    logic paired;  // A slot holds two weights, and a position two activations
    dtype_e activation_dtype;  // Of the rows, if it is not `dtype`
    logic has_activation_dtype;  // Whether it is there
    output_stage_t output_stage;  // Without it, the sums stay in the array
    logic has_output_stage;  // Whether it is there
    logic [58:0] dense_macs;  // Added to the counter of that name
    logic [31:0] end_position;  // From here on, activations count as zero
    logic [31:0] first_position;  // The reduction position at which a row begins
    logic [31:0] row_pitch;  // Bytes between rows
    logic [31:0] activations;  // Of the first row, in the scratchpad
    logic [16:0] rows;  // At most `mac.accumulator_rows`
    logic [31:0] tiles;  // May be 0
    dtype_e dtype;  // Of the weights, as they are multiplied
  } multiply_t;

  // Sums the lists of one stream into their destination rows. 109 bits.
  typedef struct packed {
    logic [31:0] bitmap;  // One bit, which picks the accumulation buffer's partition
    logic [31:0] vector_address;  // Of the accumulation vectors, in pool 0
    logic [12:0] buffer_address;  // The first place to use in the partition
    logic [31:0] stream;  // In the pools, on a word boundary
  } reduce_t;

  // The elements are bytes of the unit's table. 25 bits.
  typedef struct packed {
    logic [24:0] offset;  // Of the first, in the table
  } load_table_t;

  // Writes base^(scale x), in fp32, for each element x. 97 bits.
  typedef struct packed {
    logic of_magnitude;  // Takes the magnitude of x for x
    logic [63:0] scale;  // Multiplies x
    logic [31:0] target;  // In the scratchpad
  } evaluate_t;

  typedef enum logic [0:0] {
    ActionLoadTable = 1'd0,
    ActionEvaluate = 1'd1
  } action_e;

  // Takes packed elements into the fitting unit. 191 bits.
  typedef struct packed {
    evaluate_t evaluate;  // Writes base^(scale x), in fp32, for each element x
    load_table_t load_table;  // The elements are bytes of the unit's table
    action_e action;  // What becomes of them
    dtype_e dtype;  // Of the elements
    logic [31:0] count;  // Elements
    logic [31:0] source;  // In the scratchpad
  } fit_t;

  typedef enum logic [1:0] {
    PickWayLookUp = 2'd0,
    PickWayCount = 2'd1,
    PickWayCollect = 2'd2,
    PickWaySpread = 2'd3
  } pick_way_e;

  // Moves the rows that a list of indices picks. 482 bits.
  typedef struct packed {
    logic [31:0] share;  // Under `collect`: so many indices in a row stand for one source row
    logic [31:0] rows;  // The most matches that are moved, or that a count allows
    logic [31:0] first;  // Matches that are passed over
    logic [31:0] key;  // An index that equals it is a match
    logic [43:0] limit;  // Every index has to be below it
    logic [31:0] count;  // Of indices
    logic [31:0] indices;  // In the scratchpad: 32 bits for each
    logic [43:0] target_pitch;  // Bytes between rows of the target
    logic [43:0] source_pitch;  // Bytes between rows of the source
    logic [43:0] row_bytes;  // Taken from each row
    location_t target;  // Of the first row, or of the count
    location_t source;  // Of the first row
    pick_way_e way;  // How the indices pick them
  } pick_t;

endpackage
