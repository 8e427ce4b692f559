#include "models/arch/encoding/encoding.h"

#include <gmock/gmock.h>

#include <limits>

#include "models/arch/encoding/field.h"
#include "models/arch/errors.h"
#include "models/arch/machine.h"
#include "models/arch/random.h"

namespace lacuna {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

// Any value that the field can hold, or with `longest`, every list full and every option there.
void scramble(const FieldOf& object, Random& random, bool longest = false) {
  const Field& field = object.field();
  if (!field.words.empty()) {
    object.set_head(random.below(field.words.size()));
  } else if (field.kind == Field::Kind::kStride) {
    object.set_head(static_cast<std::int64_t>(random.next()) >> (64 - field.bits));
  } else if (field.bits > 0) {
    object.set_head((longest ? ~std::uint64_t{0} : random.next()) >> (64 - field.bits));
  }
  for (std::size_t place = 0; place < object.places(); ++place) {
    if (object.present(place)) {
      scramble(object.part(place), random, longest);
    }
  }
}

void list_heads(const FieldOf& object, std::vector<std::uint64_t>& heads) {
  heads.push_back(object.head());
  for (std::size_t place = 0; place < object.places(); ++place) {
    if (object.present(place)) {
      list_heads(object.part(place), heads);
    }
  }
}

std::vector<std::uint64_t> heads_of(Instruction instruction) {
  std::vector<std::uint64_t> heads(instruction.waits.begin(), instruction.waits.end());
  heads.push_back(instruction.layer);
  list_heads({operation_field(), &instruction.operation}, heads);
  return heads;
}

TEST(Encoding, AnyInstructionComesBackWhole) {
  Random random(1);
  for (int turn = 0; turn < 500; ++turn) {
    Instruction instruction{.layer = static_cast<std::uint32_t>(random.below(1 << 20))};
    scramble({operation_field(), &instruction.operation}, random);
    for (std::uint32_t& tokens : instruction.waits) {
      tokens = random.below(2) * random.next();
    }
    if (random.below(2) == 0) {
      scramble({guard_field(), &instruction.guard.emplace()}, random);
    }
    Bytes bytes = encode(instruction);
    ASSERT_EQ(decode(bytes).guard, instruction.guard);
    ASSERT_EQ(instruction_bytes(bytes), bytes.size());
    bytes.resize(bytes.size() + 9, 0xFF);
    ASSERT_EQ(heads_of(decode(bytes)), heads_of(instruction)) << disassemble(instruction);
  }
}

// A row that named the wrong member would leave another member out.
void expect_distinct_members(const FieldOf& object) {
  const Field& field = object.field();
  for (std::size_t one = 0; field.kind == Field::Kind::kRecord && one < object.places(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      EXPECT_NE(field.parts[one].locate, field.parts[other].locate) << object.part(one).path();
      EXPECT_NE(field.parts[one].name, field.parts[other].name) << object.part(one).path();
    }
  }
  for (std::size_t place = 0; place < object.places(); ++place) {
    if (object.present(place)) {
      expect_distinct_members(object.part(place));
    }
  }
}

TEST(Encoding, TheLongestInstructionsKeepTheBoundAndNameEachMemberOnce) {
  Random random(2);
  for (int turn = 0; turn < 100; ++turn) {
    Instruction instruction;
    instruction.waits.fill(1);
    instruction.guard.emplace();
    const FieldOf operation(operation_field(), &instruction.operation);
    scramble(operation, random, true);
    expect_distinct_members(operation);
    EXPECT_LE(encode(instruction).size(), kLongestInstructionBytes);
  }
  EXPECT_EQ(header_field().total_bits(), 8 * kInstructionHeaderBytes);
}

TEST(Encoding, AReduceHasTheBitsThatThePageGives) {
  Instruction instruction{Reduce{0x11223344, 5, 0x200, 2}, {}, 7};
  instruction.waits[index_of(Engine::kGather)] = 0x0102;
  EXPECT_THAT(
      encode(instruction),
      ElementsAre(24, 0x60, 0x08, 0x70, 0, 0,  // 24 bytes of kind 6, which wait for engine 3.
                  2, 1, 0, 0,                  //
                  0x44, 0x33, 0x22, 0x11, 5, 0, 0x40, 0, 0, 0x40, 0, 0, 0, 0));
}

// The range of a parameter ends its allowed() text.
std::size_t most_of(const Parameter& parameter) {
  const std::string range = parameter.allowed();
  return std::stoull(range.substr(range.rfind(' ')));
}

TEST(Encoding, TheFieldsHoldTheLargestMachine) {
  const Machine m;
  std::size_t dram = 1;
  for (const Count* count : {&m.dram.channels, &m.dram.ranks, &m.dram.bank_groups, &m.dram.banks,
                             &m.dram.rows, &m.dram.row_bytes}) {
    dram *= most_of(*count);
  }
  const std::size_t sram = 1024 * std::max(most_of(m.scratchpad.kib), most_of(m.reduce.kib));
  const std::size_t lanes = most_of(m.mac.outputs);
  const std::size_t rows = most_of(m.mac.accumulator_rows);
  const std::size_t positions = std::numeric_limits<std::uint32_t>::max();
  const Location last{Space::kDram, dram - 1};
  for (const Operation& operation : std::vector<Operation>{
           Copy{last, last, sram, {{{sram, dram - 1, -dram}}}},
           Decompress{sram, sram, DType::kBf16, PlainMatrix{sram, lanes, positions, positions}},
           Multiply{DType::kBf16, sram, rows, sram, sram, positions, positions,
                    rows * lanes * positions, OutputStage{sram, sram, lanes, DType::kFp32, sram}},
           Reduce{sram, most_of(m.reduce.partition_rounds), sram,
                  1U << (most_of(m.reduce.partitions) - 1)},
           Fit{sram, sram, DType::kInt8, Fit::LoadTable{16 << 20}},
           VectorOperation{.length = sram, .operands{{sram, DType::kInt8, {sram}}}}}) {
    EXPECT_EQ(heads_of(decode(encode({operation}))), heads_of({operation}));
  }
}

TEST(Encoding, AValueThatDoesNotFitIsRefusedByItsName) {
  const auto refused = [](const Operation& operation, const char* words) {
    EXPECT_THAT([&] { encode({operation}); }, ThrowsMessage<InputError>(HasSubstr(words)));
  };
  refused(Multiply{.rows = 1 << 17},
          "multiply.rows is 131072, and its 17 bits hold at most 131071");
  refused(Multiply{.output = OutputStage{.dtype = static_cast<DType>(15)}},
          "multiply.output_stage.dtype is 15");
  refused(Copy{.loops{{{}, {1, 1ULL << 54}}}}, "copy.loops[1].source_stride is 18014398509481984");
  refused(VectorOperation{{.steps{{.target = kVectorRegisters}}}}, "program.steps[0].target is 32");
  refused(Fit{.action = Fit::Evaluate{1ULL << 32}}, "fit.evaluate.target is 4294967296");
  refused(VectorOperation{.operands = std::vector<Stream>(8)}, "vector.operands has a length of 8");
}

TEST(Encoding, BitsThatAreNoInstructionAreAFault) {
  const auto faults = [](std::size_t index, std::uint8_t byte, const char* words) {
    Bytes bytes = encode({Copy{}});
    bytes[index] = byte;
    EXPECT_THAT([&] { decode(bytes); }, ThrowsMessage<HardwareFault>(HasSubstr(words)));
  };
  faults(0, 200, "of 200 bytes ends after");
  faults(0, 20, "gives it 20 bytes");
  faults(1, 0xF0, "operation is 15");
  faults(3, 0x02, "an engine that does not exist");
  faults(kInstructionHeaderBytes, 3, "copy.source.space is 3");
}

TEST(Encoding, ADisassemblyLeavesDefaultsOut) {
  EXPECT_EQ(
      disassemble(
          {Copy{{Space::kDram, 0x80}, {Space::kPools, 0}, 64, {{{2, -64ULL, 0}}}}, {0, 3}, 1}),
      "{copy: {source: {space: dram, address: 0x80}, target: {space: pools}, run_bytes: 64, "
      "loops: [{count: 2, source_stride: -64}]}, waits: {store: 3}, layer: 1}");
  EXPECT_EQ(
      disassemble({Fit{0, 5, DType::kBf16, Fit::Evaluate{16, -0.5, true}}}),
      "{fit: {count: 5, dtype: bf16, evaluate: {target: 0x10, scale: -0.5, of_magnitude: true}}}");
}

}  // namespace
}  // namespace lacuna
