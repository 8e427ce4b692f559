#include <stdexcept>

#include "models/arch/encoding/encoding.h"
#include "models/arch/encoding/program_image.h"
#include "software/runtime/bench/bench.h"
#include "software/runtime/bench/instructions.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

// Unused fields and the payload of a NaN may be lost, so the two are compared as text.
void check_round_trips(const Instruction& instruction) {
  const std::string text = disassemble(instruction);
  try {
    require(disassemble(decode(encode(instruction))) == text, "its bits decode to another");
    Program program;
    bench::add_instruction(Yaml::parse(text, "disassembly"), bench::Contents(default_machine()),
                           program);
    for (const auto& stream : program) {
      require(stream.empty() || disassemble(stream[0]) == text, "its text reads as another");
    }
  } catch (const std::exception& error) {
    throw std::logic_error(text + ": " + error.what());
  }
}

// The input is a stream of instructions.
void fuzz_instruction(const Path& path) {
  const std::string input = contents_of(path);
  for (ByteView rest = bytes_in(input); !rest.empty();) {
    check_round_trips(decode(rest));
    rest = rest.subspan(instruction_bytes(rest));
  }
}

std::string instructions_of_bench(const Path& seed) {
  std::string input;
  for (const Bytes& stream : encode(bench::Bench(seed, {}).program)) {
    input.append(stream.begin(), stream.end());
  }
  return input;
}

const Target kInstructionTarget("instruction", "x.bin", fuzz_instruction, instructions_of_bench);

}  // namespace
}  // namespace lacuna::fuzz
