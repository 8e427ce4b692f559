// Makes the slots and second masks of a dense record in a merged tile, in two cycles. The first finds
// the non-zeros and counts how far each has to move, and the second moves them.
module record_squeezer
  import lacuna_pkg::*, instructions_pkg::*, tile_pkg::*, decompress_pkg::*;
#(
    parameter int SET       = 4,
    parameter int MAX_MERGE = 8,
    parameter int ANY_MERGE = 0,

    localparam int WINDOW = MAX_MERGE * SET
) (
    input logic clock,

    input logic                 load,
    input blocks_t              blocks,
    input dtype_e               dtype,
    input logic [32*WINDOW-1:0] item,

    // After `load`.
    input  logic                        finish,
    output logic [1:0][SET-1:0][15:0]   slots,
    output logic [1:0][WINDOW-1:0]      second_masks,
    output logic [1:0]                  bad
);

  localparam int STAGES = count_bits(WINDOW - SET);

  typedef logic [count_bits(WINDOW)-1:0] count_t;
  typedef logic [WINDOW-1:0][15:0] window_t;

  logic [2*WINDOW-1:0][15:0] values;
  window_t [1:0] windows;
  logic [1:0][WINDOW-1:0] nonzero;

  always_comb begin
    {values, windows, nonzero} = $bits({values, windows, nonzero})'(1'sbx);
    if (load) begin
      for (int place = 0; place < 2 * WINDOW; place++) begin
        values[place] = element(dtype, item[16*place+:16], item[8*place+:8], item[4*place+:4]);
      end
      windows = values;
      for (int count = 2; count < MAX_MERGE; count++) begin
        if (has_mode(count, MAX_MERGE, ANY_MERGE) && int'(blocks) == count) begin
          for (int place = 0; place < count * SET; place++) windows[1][place] = values[count*SET+place];
        end
      end
      for (int set = 0; set < 2; set++) begin
        for (int place = 0; place < WINDOW; place++) begin
          nonzero[set][place] = place / SET < int'(blocks) && (windows[set][place] & magnitude_bits(dtype)) != 0;
        end
      end
    end
  end

  for (genvar set = 0; set < 2; set++) begin : g_set
    count_t [WINDOW-1:0] zeros;
    count_t found, spare;
    window_t held, moving;
    logic [WINDOW-1:0][STAGES-1:0] distances;
    logic [WINDOW-1:0] occupied;

    zero_counter #(.PLACES(WINDOW)) u_zeros (.enable(load), .mask(nonzero[set]), .below(zeros), .ones(found));

    assign spare = count_t'(SET) - found;

    // The lowest zeros fill the slots that are left over.
    always_ff @(posedge clock) begin
      if (load) begin
        held <= windows[set];
        bad[set] <= int'(found) > SET;
        for (int place = 0; place < WINDOW; place++) begin
          second_masks[set][place] <= nonzero[set][place] || zeros[place] < spare;
          distances[place] <= zeros[place] < spare ? '0 : STAGES'(zeros[place] - spare);
        end
      end
    end

    // A compaction network: stage k moves a value down by 2^k if its distance has bit k. The place that
    // a value has reached has a distance with the same higher bits, so no distance has to move.
    always_comb begin
      {moving, occupied} = 'x;
      if (finish) begin
        {moving, occupied} = {held, second_masks[set]};
        for (int stage = 0; stage < STAGES; stage++) begin
          for (int place = 1 << stage; place < WINDOW; place++) begin
            if (occupied[place] && distances[place][stage]) begin
              moving[place-(1<<stage)] = moving[place];
              {occupied[place-(1<<stage)], occupied[place]} = 2'b10;
            end
          end
        end
      end
    end

    assign slots[set] = moving[SET-1:0];
  end

endmodule
