// Rounds a lane's products to fp32 and adds them to a partial sum, with a register behind each
// adder. In the chain the sum passes the products in order, and product i waits i cycles to meet
// it; `partial` is taken in the cycle after `products`. The tree adds neighbours, level by level,
// and takes `partial` last, in the cycle of `sum`. So does the chain for a row that is added apart:
// that has no use for the first adder at the start, and comes back to it a cycle after the last.
//
// With BORROWING the guests' products make a second sum, which is `handed` to the lane before. It
// passes the same chain, or a tree of its own. What is `returned` takes one more adder and cycle.
module float_adders
  import mac_pkg::*;
#(
    parameter int INPUTS = 4,
    parameter bit TREE   = 0,
    parameter bit BORROWING = 0,
    parameter int DIGITS = 16  // Of a product, that are in use.
) (
    input  logic                  clock,
    input  logic                  enable,  // Some row is on its way through.
    input  logic                  opens_apart,   // Such a row is at the start of the chain,
    input  logic                  closes_apart,  // or has come back.
    input  product_t [INPUTS-1:0] products,
    input  logic     [      31:0] partial,
    output logic     [      31:0] handed,
    input  logic     [      31:0] returned,
    output logic     [      31:0] sum
);

  localparam logic [9:0] BIAS = 127;

  product_t [INPUTS-1:0] due;

  if (TREE || INPUTS == 1) begin : g_direct
    assign due = products;
  end else begin : g_skewed
    // The shift registers, end to end: that of slot i has i places.
    product_t [INPUTS*(INPUTS-1)/2-1:0] lines;

    always_ff @(posedge clock) begin
      if (enable) begin
        lines <= lines << $bits(product_t);
        for (int slot = 1; slot < INPUTS; slot++) lines[slot*(slot-1)/2] <= products[slot];
      end
    end

    always_comb begin
      due[0] = products[0];
      for (int slot = 1; slot < INPUTS; slot++) due[slot] = lines[slot*(slot+1)/2-1];
    end
  end

  logic negative[INPUTS], nan[INPUTS], infinite[INPUTS];
  logic signed [9:0] scale[INPUTS];
  logic [DIGITS-1:0] significand[INPUTS];
  logic [INPUTS-1:0][31:0] rounded, addends;
  logic [INPUTS-1:0] guests;

  always_comb begin
    for (int slot = 0; slot < INPUTS; slot++) begin
      negative[slot] = due[slot].negative;
      infinite[slot] = &due[slot].exponents;
      nan[slot] = &due[slot].exponents && due[slot].digits[23];
      scale[slot] = 10'(due[slot].exponents) - BIAS;
      significand[slot] = due[slot].digits[23-:DIGITS];
    end
  end

  float_round #(.SIGNIFICAND_BITS(DIGITS), .LANES(INPUTS)) u_round (.*, .result(rounded));

  always_ff @(posedge clock) begin
    if (enable) begin
      addends <= rounded;
      for (int slot = 0; slot < INPUTS; slot++) guests[slot] <= BORROWING && due[slot].guest;
    end
  end

  if (TREE) begin : g_tree
    logic [INPUTS-1:0][31:0] own_addends, guest_addends;
    logic [31:0] own, total;
    wire unused_apart = opens_apart | closes_apart;

    always_comb begin
      for (int slot = 0; slot < INPUTS; slot++) begin
        {guest_addends[slot], own_addends[slot]} = guests[slot] ? {addends[slot], 32'b0} : {32'b0, addends[slot]};
      end
    end

    float_tree #(.INPUTS(INPUTS)) u_own (.clock, .enable, .addends(own_addends), .total(own));

    if (BORROWING) begin : g_borrowing
      logic [31:0] joined;

      float_tree #(.INPUTS(INPUTS)) u_guests (.clock, .enable, .addends(guest_addends), .total(handed));
      float_add u_join (.enable, .a(own), .b(returned), .sum(joined));

      always_ff @(posedge clock) if (enable) total <= joined;
    end else begin : g_alone
      wire unused = &{guest_addends, returned};
      assign {handed, total} = {32'b0, own};
    end

    float_add u_last (.enable, .a(partial), .b(total), .sum);
  end else begin : g_chain
    logic [INPUTS-1:0][31:0] own, guest, own_in, guest_in, a, b, added, passed;
    logic [31:0] chained, total;

    assign own_in   = $bits(own)'({own, opens_apart ? 32'b0 : partial});
    assign guest_in = $bits(guest)'({guest, 32'b0});

    always_comb begin
      for (int slot = 0; slot < INPUTS; slot++) a[slot] = guests[slot] ? guest_in[slot] : own_in[slot];
      b = addends;
      if (closes_apart) {a[0], b[0]} = {partial, total};
    end

    float_add #(.LANES(INPUTS)) u_add (.enable, .a, .b, .sum(added));

    always_comb begin
      passed = added;
      if (opens_apart) passed[0] = addends[0];
    end

    always_ff @(posedge clock) begin
      if (enable) begin
        for (int slot = 0; slot < INPUTS; slot++) begin
          {guest[slot], own[slot]} <= guests[slot] ? {passed[slot], own_in[slot]} : {guest_in[slot], passed[slot]};
        end
        total <= chained;
      end
    end

    if (BORROWING) begin : g_borrowing
      assign handed = guest[INPUTS-1];
      float_add u_join (.enable, .a(own[INPUTS-1]), .b(returned), .sum(chained));
    end else begin : g_alone
      wire unused = &returned;
      assign {handed, chained} = {32'b0, passed[INPUTS-1]};
    end

    assign sum = closes_apart ? added[0] : chained;
  end

endmodule
