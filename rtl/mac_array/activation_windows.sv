// Lays a row of activations out for all lanes: for each set a window, which begins at the first
// position that the set covers in this mode. Each of an activation's 16 bits has a plane of its own.
module activation_windows
  import tile_pkg::*;
#(
    parameter int INPUTS = 4,
    parameter int SET = 4,
    parameter int MAX_MERGE = 8,
    parameter int ANY_MERGE = 0,
    localparam int POSITIONS = MAX_MERGE * INPUTS
) (
    input  logic                       enable,
    input  logic                       wide,  // A position has 16 bits.
    input  blocks_t                    blocks,
    input  logic [16*POSITIONS-1:0]    row,
    output logic [15:0][POSITIONS-1:0] planes
);

  localparam int WINDOW = MAX_MERGE * SET;

  function automatic logic [15:0] activation(int position);
    return {row[16*position+8+:8], wide ? row[16*position+:8] : row[8*position+:8]};
  endfunction

  logic [15:0] value;

  always_comb begin
    {planes, value} = 'x;
    if (enable) begin
      for (int place = 0; place < POSITIONS; place++) begin
        value = activation(place);
        for (int count = 1; count < MAX_MERGE; count++) begin
          if (has_mode(count, MAX_MERGE, ANY_MERGE) && int'(blocks) == count && place % WINDOW < count * SET) begin
            value = activation(place / WINDOW * count * SET + place % WINDOW);
          end
        end
        for (int plane = 0; plane < 16; plane++) planes[plane][place] = value[plane];
      end
    end
  end

endmodule
