#include "software/frontends/formats/safetensors.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

void fuzz_safetensors(const Path& path) {
  const SafetensorsFile file(path);
  for (const auto& entry : file.entries()) {
    check(file.open(entry.first));
  }
}

const Target kSafetensorsTarget("safetensors", "x.safetensors", fuzz_safetensors);

}  // namespace
}  // namespace lacuna::fuzz
