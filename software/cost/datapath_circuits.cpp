#include <cmath>

#include "models/arch/engine.h"
#include "models/arch/instructions/dma.h"
#include "models/arch/instructions/vector.h"
#include "software/cost/circuits.h"

// The units without RTL. What their models hold and compute is counted in parts that have been
// synthesised, and the control between those parts is left out.
namespace lacuna::cost {
namespace {

constexpr double kLongestInstructionBits = 1024;
constexpr double kRequestBits = 64;

double multiplexer_gates() {
  return fitted::crossbar(3, 1, 1).gates - fitted::crossbar(2, 1, 1).gates;
}

// Each word that a requester can move in a cycle has a way to every bank.
UnitCircuit memory_circuit(std::string name, const BankLayout& layout, double read_words,
                           double written_words) {
  const double ports = layout.banks * layout.ports;
  const double bits = 8 * layout.word_bytes;
  const fitted::Logic outwards = fitted::crossbar(ports, read_words, bits);
  const fitted::Logic inwards = fitted::crossbar(written_words, ports, bits);
  const fitted::Logic addresses = fitted::crossbar(read_words + written_words, ports, 32);
  return {.name = std::move(name),
          .basis = Basis::kDatapath,
          .logic = {{"crossbar", outwards.gates + inwards.gates + addresses.gates,
                     addresses.path_fo4 + outwards.path_fo4},
                    copies_of("request queues", read_words + written_words,
                              fitted::channel(layout.queue_depth, kRequestBits))},
          .srams = {{"banks", shape_of(layout)}}};
}

}  // namespace

UnitCircuit vector_circuit(const Machine& machine) {
  constexpr double kFloatConversions = 3;  // To bf16, to fp16 and fp8, and back from those.
  const VectorParameters& vector = machine.vector;
  const double alus = vector.lanes * vector.alus;
  const double converting = fitted::float_from_integer().gates + fitted::float_to_integer().gates +
                            kFloatConversions * fitted::float_convert().gates;
  const double chain_fo4 =
      vector.alus * (fitted::float_multiply().path_fo4 + fitted::float_add().path_fo4);
  const double read_ports =
      (3.0 * vector.alus - 1) * (kVectorRegisters - 1) * 53 * multiplexer_gates();
  return {
      .name = "vector",
      .basis = Basis::kDatapath,
      .logic = {
          {"fp32 ALUs",
           alus * (fitted::float_multiply().gates + fitted::float_add().gates +
                   fitted::float_compare().gates),
           retimed_fo4(chain_fo4, vector.latency_cycles + 1), vector.latency_cycles.key()},
          {"integer ALUs", alus * fitted::integer_alu().gates},
          {"dividers, roots", 2 * alus * fitted::fit_reciprocal(24, vector.latency_cycles).gates},
          {"rounders, splitters",
           alus * (fitted::float_to_integer().gates + fitted::float_from_integer().gates)},
          {"conversions", (vector.lanes + (vector.converts ? alus : 0)) * converting},
          {"fp64 folds", vector.lanes * fitted::wide_add().gates},
          {"registers", vector.lanes * (fitted::channel(kVectorRegisters, 53).gates + read_ports)},
          {"buffers",
           fitted::row_reader(1, vector.requests, 4 * vector.lanes, vector.reads).gates +
               fitted::channel(vector.latency_cycles, 32 * vector.lanes).gates +
               fitted::channel(machine.sequencer.queue_depth, 4 * kLongestInstructionBits).gates}}};
}

UnitCircuit dma_circuit(const Machine& machine) {
  constexpr std::size_t kChannels = 4;
  const DmaParameters& dma = machine.dma;
  const std::size_t word_bytes = machine.scratchpad.word_bytes;
  const std::size_t piece_bytes = dma.words * word_bytes;
  const auto buffer = [&](std::size_t bytes, std::size_t copies) {
    return SramShape{ceil_div(bytes, piece_bytes), 8 * piece_bytes, copies, 2};
  };
  UnitCircuit unit{
      .name = "dma",
      .basis = Basis::kDatapath,
      .logic = {copies_of("address generators", 2 * kChannels, fitted::integer_alu()),
                copies_of("index comparators", 2 * ceil_div(piece_bytes, sizeof(std::int32_t)),
                          fitted::float_compare()),
                {"index register", fitted::channel(1, 8 * piece_bytes).gates},
                copies_of("gather's widener", dma.words,
                          fitted::lane_widener(machine.reduce.word_bytes / 4.0, 1, 0, 1)),
                {"aligners",
                 2 * kChannels * 8 * piece_bytes * std::log2(piece_bytes) * multiplexer_gates()},
                {"queues", kChannels * (fitted::channel(dma.requests, kRequestBits).gates +
                                        fitted::channel(machine.sequencer.queue_depth,
                                                        kLongestInstructionBits)
                                            .gates) +
                               3 * fitted::channel(dma.index_words, 8 * word_bytes).gates}},
      .srams = {{"reorder buffers", buffer(dma.requests * piece_bytes, kChannels - 1)},
                {"rearrangers", buffer(dma.rearrange_kib * 1024, kChannels - 1)},
                {"gather buffer", buffer(dma.gather_kib * 1024, 1)}}};
  if (dma.compression) {
    const std::size_t block_bytes = kBlockWords * word_bytes;
    unit.logic.push_back(
        {"tags of open blocks",
         fitted::channel(ceil_div(dma.compression_kib * 1024, block_bytes), kRequestBits).gates});
    unit.srams.push_back({"open blocks", buffer(dma.compression_kib * 1024 / 8 * 9, 1)});
    unit.srams.push_back({"blocks on their way", buffer(2 * kBlocksOnTheirWay * block_bytes, 1)});
    unit.srams.push_back(
        {"stored sizes", {ceil_div(dma.compression_mib << 20, 16 * block_bytes), 64}});
  }
  return unit;
}

// Each engine's next instruction waits for a count of every engine's tokens.
UnitCircuit sequencer_circuit(const Machine& machine) {
  UnitCircuit unit{
      .name = "sequencer",
      .basis = Basis::kDatapath,
      .logic = {
          copies_of("token comparators", kEngines * kEngines, fitted::float_compare()),
          copies_of("guard comparators", kEngines, fitted::float_compare()),
          {"guard port", fitted::crossbar(machine.scratchpad.banks, 1, 32).gates +
                             fitted::channel(kEngines, 32).gates},
          copies_of("next instructions", kEngines, fitted::channel(1, kLongestInstructionBits))}};
  if (machine.sequencer.fetch) {
    unit.srams.push_back({"fetched lines", {machine.sequencer.fetch_lines + 2, 512, kEngines, 2}});
  }
  return unit;
}

UnitCircuit scratchpad_circuit(const Machine& machine) {
  const MacParameters& mac = machine.mac;
  const auto beat_words = [&](std::size_t lanes) {
    return ceil_div(4 * lanes, machine.scratchpad.word_bytes);
  };
  const std::size_t fit = beat_words(machine.fit.lanes);
  const std::size_t vector = beat_words(machine.vector.lanes);
  return memory_circuit("scratchpad", machine.scratchpad.layout(),
                        mac.activation_words + 2 * mac.output_words + mac.residual_words + 2 +
                            machine.decompress.words + fit + machine.vector.reads * vector +
                            3 * machine.dma.words + 3,
                        mac.output_words + fit + vector + 2 * machine.dma.words);
}

UnitCircuit pools_circuit(const Machine& machine) {
  const std::size_t engine_words = 2 + machine.reduce.drain_words;
  return memory_circuit("pools", machine.reduce.layout(), engine_words + 2 + 2 * machine.dma.words,
                        engine_words + 1 + 3 * machine.dma.words);
}

}  // namespace lacuna::cost
