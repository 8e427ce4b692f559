#include <algorithm>

#include "models/arch/decompress_shape.h"
#include "models/arch/encoding/encoding.h"
#include "models/arch/fit_table.h"
#include "models/arch/tile.h"
#include "software/cost/circuits.h"

namespace lacuna::cost {
namespace {

LogicBlock reorder_buffers(const MacParameters& mac) {
  const double row_bytes = 4 * mac.outputs;
  const fitted::Logic activations = fitted::row_reader(
      mac.tile_buffers, mac.activation_requests, 2 * mac.max_merge * mac.inputs, 1 + mac.skip_rows);
  const double bias_and_scales =
      2 * fitted::single_reader(mac.instructions, 2, mac.outputs, 4).gates;
  const double zero_points =
      fitted::single_reader(1, 1, 1, 1).gates + fitted::single_reader(1, 1, mac.outputs, 1).gates;
  const double residuals =
      fitted::row_reader(mac.instructions, mac.output_requests, row_bytes, 1).gates;
  return {
      "reorder buffers",
      activations.gates + bias_and_scales + zero_points + (mac.residual_words > 0 ? residuals : 0),
      activations.path_fo4};
}

// The finishing stage is two more steps of the output stage's pipeline: an addition, and a clamp
// with a conversion.
std::vector<LogicBlock> output_blocks(const MacParameters& mac) {
  const bool finishes = mac.residual_words > 0;
  const fitted::Logic finishing = fitted::finishing_stage(mac.outputs, mac.output_cycles());
  const double small_floats =
      fitted::small_floats(mac.outputs, mac.fp16_rate, mac.fp8_rate > 0).gates;
  const double clamping_fo4 =
      2 * fitted::float_compare().path_fo4 + fitted::float_from_integer().path_fo4;
  const double steps_fo4 = fitted::output_steps().path_fo4 +
                           (finishes ? fitted::finishing_steps().path_fo4 + clamping_fo4 : 0);
  const double path_fo4 = retimed_fo4(steps_fo4, std::max<double>(mac.output_cycles() - 1, 1));
  return {{"output stage", fitted::output_stage(mac.outputs, mac.latency_cycles).gates, path_fo4,
           mac.latency_cycles.key()},
          {"finishing stage", finishes ? finishing.gates + small_floats : 0, path_fo4,
           mac.latency_cycles.key()}};
}

// Of one lane. The products of fp16, and the sums of fp8 pairs, have more digits than bf16's 16.
fitted::Logic lane_float_adders(const MacParameters& mac) {
  const bool tree = mac.float_adders == FloatAdders::kTree;
  const double digits = mac.fp8_rate > 1 ? 24 : mac.fp16_rate > 0 ? 22 : 16;
  fitted::Logic adders = fitted::float_adders(mac.inputs, tree, mac.borrowing());
  adders.gates += fitted::long_float_adders(mac.inputs, tree, digits).gates -
                  fitted::long_float_adders(mac.inputs, tree, 16).gates;
  return mac.bf16_rate > 0 ? adders : fitted::Logic{};
}

// With what the cutter and each waiting instruction hold for it.
LogicBlock widener_block(const TileGeometry& tile, const DecompressShape& shape) {
  constexpr double kScaleBits = 40;
  constexpr double kInstructionBits = 28;
  if (shape.widen_lanes == 0) {
    return {"widener"};
  }
  const fitted::Logic lane =
      fitted::lane_widener(tile.inputs, tile.max_merge, tile.borrowing, tile.scale_rows);
  const double registers =
      fitted::widener(tile.outputs, tile.inputs, tile.max_merge, tile.borrowing, tile.scale_rows)
          .gates;
  const double on_the_way = tile.scale_rows == 0
                                ? 0
                                : fitted::channel(kDecodeCycles, kScaleBits * tile.outputs).gates +
                                      fitted::channel(shape.instructions, kInstructionBits).gates;
  return {"widener", shape.widen_lanes * lane.gates + registers + on_the_way, lane.path_fo4};
}

}  // namespace

UnitCircuit mac_circuit(const Machine& machine) {
  const MacParameters& mac = machine.mac;
  const TileGeometry tile(mac, machine.decompress);
  const double lanes = mac.outputs;
  const bool tree = mac.float_adders == FloatAdders::kTree;
  const auto selector = [&](std::size_t max_merge) {
    return fitted::operand_selector(mac.inputs, tile.n, max_merge, mac.tile_buffers,
                                    mac.borrowing(), mac.gating());
  };
  const fitted::Logic windows =
      fitted::activation_windows(mac.inputs, tile.n, mac.max_merge, tile.any_merge);
  const fitted::Logic skipper =
      mac.skip_rows > 0 ? fitted::row_skipper(1 + mac.skip_rows, 2 * mac.max_merge * mac.inputs)
                        : fitted::Logic{};
  const double selecting_fo4 =
      skipper.path_fo4 + windows.path_fo4 + fitted::selector_path(tile.n, mac.max_merge).path_fo4;
  const double tile_bits =
      lanes * mac.inputs * (16 + (mac.max_merge > 1 ? mac.max_merge : 0) + mac.borrowing());
  const fitted::Logic control =
      fitted::mac_control(lanes, mac.inputs, mac.max_merge, mac.tile_buffers, mac.instructions,
                          mac.latency_cycles, mac.residual_words > 0);

  UnitCircuit unit{
      .name = "mac",
      .logic =
          {copies_of("multipliers", lanes,
                     fitted::multipliers(mac.inputs, mac.int8_rate, mac.int4_rate, mac.bf16_rate,
                                         mac.fp16_rate, mac.fp8_rate)),
           copies_of("int8 adders", lanes, fitted::integer_adders(mac.inputs, mac.borrowing())),
           copies_of("bf16 adders", lanes, lane_float_adders(mac)),
           copies_of("weight decoders", lanes, fitted::weight_decoder(mac.inputs, mac.int4_rate)),
           copies_of("tile buffers", lanes, selector(1)),
           {"mask decoders, selection", lanes * (selector(mac.max_merge).gates - selector(1).gates),
            selecting_fo4},
           {"activation windows", windows.gates, selecting_fo4},
           {"row skipper", skipper.gates, selecting_fo4},
           copies_of("tile queue", 1, fitted::channel(machine.decompress.queue_depth, tile_bits)),
           reorder_buffers(mac),
           copies_of("accumulator bypass", 1,
                     fitted::accumulators(lanes, mac.inputs, mac.accumulator_rows, tree)),
           {"control",
            control.gates + lanes * fitted::lane_wiring(mac.inputs, mac.max_merge).gates +
                fitted::channel(machine.sequencer.queue_depth, 8 * encode_fields(Multiply{}).size())
                    .gates,
            control.path_fo4}},
      .srams = {{"partial sums", {mac.accumulator_rows, 32 * mac.outputs, 1, 2}},
                {"finished sums",
                 {std::max<std::size_t>(mac.accumulator_rows, mac.float_sum_cycles() + 1),
                  32 * mac.outputs, 1, 2}}}};
  std::ranges::move(output_blocks(mac), std::back_inserter(unit.logic));
  return unit;
}

UnitCircuit decompress_circuit(const Machine& machine) {
  const DecompressParameters& unit = machine.decompress;
  const std::size_t word_bytes = machine.scratchpad.word_bytes;
  const TileGeometry tile(machine.mac, unit);
  const DecompressShape shape(tile, unit, word_bytes);
  return {.name = "decompress",
          .logic = {copies_of("input buffer", 1,
                              fitted::input_buffer(unit.words, word_bytes, unit.requests,
                                                   8 * shape.buffer_bytes)),
                    {"cutter, decoders, tile",
                     fitted::tile_decoders(tile.outputs, tile.inputs, tile.n, tile.max_merge,
                                           tile.borrowing, unit.words, shape.decoders,
                                           shape.squeezers, shape.buffer_bytes, shape.instructions)
                         .gates,
                     std::max(fitted::cutter_path(shape.decoders).path_fo4,
                              fitted::reader_path(unit.words).path_fo4)},
                    {"squeezers",
                     shape.squeezers *
                         fitted::record_squeezer(tile.n, tile.max_merge, tile.any_merge).gates,
                     fitted::squeezer_path(tile.n, tile.max_merge).path_fo4},
                    widener_block(tile, shape)}};
}

UnitCircuit reduce_circuit(const Machine& machine) {
  const ReduceParameters& reduce = machine.reduce;
  const double lanes = reduce.word_bytes / 4.0;
  const fitted::Logic multiply = fitted::float_multiply();
  const fitted::Logic add = fitted::float_add();
  const double adding_fo4 = retimed_fo4(add.path_fo4, reduce.add_cycles);
  return {.name = "reduce",
          .logic = {{"fp32 multipliers", 2 * lanes * multiply.gates,
                     retimed_fo4(multiply.path_fo4, reduce.multiply_cycles),
                     reduce.multiply_cycles.key()},
                    {"fp32 adders", 2 * lanes * add.gates, adding_fo4, reduce.add_cycles.key()},
                    {"drain's adders", (reduce.pools - 1) * lanes * add.gates, adding_fo4,
                     reduce.add_cycles.key()},
                    copies_of("state machines, buffers", 1,
                              fitted::reduce_control(reduce.pools, reduce.word_bytes,
                                                     reduce.requests, reduce.partitions,
                                                     reduce.multiply_cycles, reduce.add_cycles))},
          .srams = {{"accumulation buffer",
                     {reduce.partitions * reduce.partition_rounds, 16 * reduce.word_bytes, 2, 2}}}};
}

UnitCircuit fit_circuit(const Machine& machine) {
  const FitParameters& fit = machine.fit;
  const FitShape shape(fit);
  const auto step = [&](const char* name, const fitted::Logic& logic, const Count& cycles) {
    return LogicBlock{name, fit.lanes * logic.gates, retimed_fo4(logic.path_fo4, cycles),
                      cycles.key()};
  };
  const fitted::Logic scaler = fitted::fit_scaler();
  const fitted::Logic splitter = fitted::fit_splitter(fit.bits, fit.segments);
  const fitted::Logic reciprocal = fitted::fit_reciprocal(fit.bits, fit.reciprocal_cycles);
  return {.name = "fit",
          .logic = {step("scaling, splitting",
                         {scaler.gates + splitter.gates, fitted::float_from_integer().path_fo4 +
                                                             scaler.path_fo4 + splitter.path_fo4},
                         fit.shift_cycles),
                    step("polynomials",
                         fit.degree > 0
                             ? fitted::fit_polynomial(fit.bits, fit.degree, fit.degree_cycles)
                             : fitted::Logic{},
                         fit.degree_cycles),
                    step("multipliers", fitted::fit_multiplier(fit.bits), fit.multiply_cycles),
                    {"reciprocals", fit.lanes * reciprocal.gates, reciprocal.path_fo4,
                     fit.reciprocal_cycles.key()},
                    copies_of("buffers, control", 1,
                              fitted::fit_control(fit.lanes, fit.bits, fit.degree, fit.requests,
                                                  machine.sequencer.queue_depth, fit.shift_cycles,
                                                  fit.table_cycles, fit.degree_cycles,
                                                  fit.multiply_cycles, fit.reciprocal_cycles))},
          .srams = {{"coefficients", {shape.segments, 8 * shape.segment_bytes(), fit.lanes, 2}},
                    {"values",
                     {std::max<std::size_t>(shape.keys, 1), 8 * shape.key_bytes(), fit.lanes, 2}}}};
}

UnitCircuit cache_circuit(const Machine& machine) {
  const DmaParameters& dma = machine.dma;
  return {.name = "cache",
          .logic = {copies_of("look-up, queues", 1,
                              fitted::row_cache(dma.cache_sets(), dma.cache_ways,
                                                dma.cache_line_bytes, dma.requests))},
          .srams = {{"lines", {dma.cache_sets() * dma.cache_ways, 8 * dma.cache_line_bytes}},
                    {"tags", {dma.cache_sets(), dma.cache_set_bits(), 1, 2}}}};
}

UnitCircuit codec_circuit(const Machine& machine) {
  return {
      .name = "codec",
      .logic = {copies_of("packer, unpacker", 1, fitted::codec(machine.scratchpad.word_bytes))}};
}

}  // namespace lacuna::cost
