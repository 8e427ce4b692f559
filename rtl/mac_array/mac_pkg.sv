// What the parts of the MAC array share.
package mac_pkg;
  import lacuna_pkg::*;
  import instructions_pkg::*;

  typedef enum logic [3:0] {
    MacFaultNone,
    MacFaultMemory,
    MacFaultSums,
    MacFaultOperands,
    MacFaultRows,
    MacFaultOutputs,
    MacFaultFinish,
    MacFaultFinishType,
    MacFaultTile
  } mac_fault_e;

  typedef logic [16:0] rows_t;

  // Rows of the scratchpad, for a row_reader.
  typedef struct packed {
    rows_t rows;
    length_t bytes;
    address_t row_pitch;
    address_t address;
  } row_reads_t;

  // What the codes of a pass stand for.
  typedef struct packed {
    dtype_e weights;
    dtype_e rows;
    logic paired;
    logic [7:0] zero;  // Of an activation.
  } operands_t;

  // One tile's turn in the array. An instruction without tiles has one empty pass.
  typedef struct packed {
    output_stage_t output_stage;
    logic has_output;
    rows_t rows;
    operands_t operands;
    logic apart;
    tile_pkg::blocks_t blocks;
    length_t bytes;  // Of a row.
    logic drops_rows;  // Those that are all zero.
    logic empty;
    logic first;
    logic last;
  } pass_t;

  // An exact product. Of integers only the high INTEGER_BITS of `digits` count, and are signed.
  typedef struct packed {
    logic guest;  // It belongs to the lane before.
    logic negative;
    logic [8:0] exponents;  // Their sum. All ones: a NaN if the top digit is set, else infinite.
    logic [23:0] digits;
  } product_t;

  localparam int INTEGER_BITS = 18;

  // Cycles from a row's multiplication to the one in which its sums are stored.
  localparam int INTEGER_CYCLES = 3;

  function automatic int float_cycles(int inputs, bit tree, bit borrowing);
    return INTEGER_CYCLES + (tree ? $clog2(inputs) : inputs - 1) + int'(borrowing);
  endfunction

  function automatic logic is_byte_integer(dtype_e dtype);
    return dtype == DtypeInt8 || dtype == DtypeUint8;
  endfunction

  // Of the types that the array can have.
  function automatic logic is_integer(dtype_e dtype);
    return is_byte_integer(dtype) || dtype == DtypeInt32 || dtype == DtypeInt4;
  endfunction

  function automatic logic is_fp8(dtype_e dtype);
    return dtype == DtypeFp8E4m3 || dtype == DtypeFp8E5m2;
  endfunction

  // Whether a slot or a position has 16 bits.
  function automatic logic is_wide(dtype_e dtype, logic paired);
    return paired || dtype == DtypeBf16 || dtype == DtypeFp16;
  endfunction

  function automatic logic is_result_type(dtype_e dtype);
    return dtype <= DtypeFp32 || dtype == DtypeUint8;
  endfunction

  function automatic logic [8:0] less_zero(dtype_e dtype, logic [7:0] code, logic [7:0] zero);
    logic has_sign = dtype != DtypeUint8;
    return {has_sign && code[7], code} - {has_sign && zero[7], zero};
  endfunction

  // Whether the low or the high byte of a value is as it would be in a zero.
  function automatic logic is_zero_byte(dtype_e dtype, logic [7:0] zero, logic high, logic [7:0] code);
    logic is_sign = is_fp8(dtype) || !is_integer(dtype) && high;
    return code[6:0] == zero[6:0] && (is_sign || code[7] == zero[7]);
  endfunction

  // Of a slot, as the weight decoder gives it.
  function automatic logic [1:0] count_nonzeros(dtype_e dtype, logic paired, logic [15:0] slot);
    logic low = !is_zero_byte(dtype, '0, 1'b0, slot[7:0]);
    logic high = !is_zero_byte(dtype, '0, 1'b1, slot[15:8]);
    return paired ? 2'(low) + 2'(high) : 2'(low || high);
  endfunction

  function automatic logic is_finite(dtype_e dtype, logic [15:0] slot);
    case (dtype)
      DtypeBf16:    return (slot | 16'h807F) != '1;
      DtypeFp16:    return (slot | 16'h83FF) != '1;
      DtypeFp8E5m2: return !(&slot[14:10] || &slot[6:2]);
      DtypeFp8E4m3: return !(&slot[14:8] || &slot[6:0]);
      default:      return 1'b1;
    endcase
  endfunction

  function automatic length_t row_bytes(logic [10:0] outputs, dtype_e dtype);
    return length_t'(outputs) << (is_byte_integer(dtype) || is_fp8(dtype) ? 0 : is_wide(dtype, 1'b0) ? 1 : 2);
  endfunction

  // In the output stage a value has 32 bits: an integer is held as an int32, and a float's code is in
  // the high bits.
  function automatic logic [31:0] saturate_to_byte(dtype_e dtype, logic [31:0] value, logic [7:0] zero);
    logic has_sign = dtype == DtypeInt8;
    logic far = value[31:9] != {23{value[31]}};
    logic [10:0] moved = value[10:0] + {{3{has_sign && zero[7]}}, zero};
    logic fits = !far && moved[10:8] == {3{has_sign && moved[7]}};
    logic below = far ? value[31] : moved[10];
    logic [7:0] code = fits ? moved[7:0] : {below == has_sign, {7{!below}}};
    return {{24{has_sign && code[7]}}, code};
  endfunction

endpackage
