#include "software/runtime/bench/bench.h"

#include <sstream>

#include "models/arch/encoding/program_image.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

void fuzz_bench(const Path& path) {
  refuse_paths(path);
  const bench::Bench bench(path, {});
  for (const bench::Block& block : bench.memory) {
    require(block.location.space != Space::kScratchpad ||
                block.location.address + block.bytes.size() <= bench.machine.scratchpad.kib * 1024,
            "a block lies beyond the scratchpad");
  }
  encode(bench.program);
}

// The comments of shipped benches have paths in them.
std::string without_comments(const Path& seed) {
  std::istringstream lines(contents_of(seed));
  std::string text;
  for (std::string line; std::getline(lines, line);) {
    text += line.substr(0, line.find('#')) + '\n';
  }
  return text;
}

const Target kBenchTarget("bench", "x.yaml", fuzz_bench, without_comments);

}  // namespace
}  // namespace lacuna::fuzz
