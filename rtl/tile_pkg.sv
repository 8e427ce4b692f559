// The channel from the decompression unit to the array. An item is, from bit 0 up, a tile_header_t
// and then, for each of the OUTPUTS lanes:
//
//   logic [INPUTS-1:0][15:0]                     the slots, set after set
//   logic [INPUTS/SET-1:0][MAX_MERGE*SET-1:0]    the second mask of each set, position 0 in bit 0
//
// In mode G only the low G x SET bits of a mask count, and none in a dense tile or in mode 1. A
// slot of 8 bits or fewer is extended to its low byte, and its high byte does not count either. With BORROWING there follows:
//
//   logic [OUTPUTS-1:0][INPUTS-1:0]              the guests: slots whose weight is the lane's before
package tile_pkg;

  typedef enum logic [3:0] {
    ModeDense,
    Mode1,
    Mode2,
    Mode4,
    Mode8,
    Mode3,
    Mode5,
    Mode6,
    Mode7
  } tile_mode_e;

  typedef struct packed {
    instructions_pkg::dtype_e dtype;
    tile_mode_e mode;
    logic [31:0] first_block;
  } tile_header_t;

  typedef logic [3:0] blocks_t;

  function automatic int tile_bits(int outputs, int inputs, int max_merge, int borrowing);
    return $bits(tile_header_t) + outputs * inputs * (16 + max_merge + borrowing);
  endfunction

  // G.
  function automatic blocks_t blocks_in(tile_mode_e mode);
    case (mode)
      Mode2:   return 2;
      Mode3:   return 3;
      Mode4:   return 4;
      Mode5:   return 5;
      Mode6:   return 6;
      Mode7:   return 7;
      Mode8:   return 8;
      default: return 1;
    endcase
  endfunction

  function automatic bit has_mode(int blocks, int max_merge, int any_merge);
    return blocks <= max_merge && (any_merge != 0 || (blocks & blocks - 1) == 0);
  endfunction

endpackage
