#include "software/frontends/config.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

void fuzz_config(const Path& path) {
  Machine machine;
  configure(machine, path, {});
}

const Target kConfigTarget("config", "x.yaml", fuzz_config);

}  // namespace
}  // namespace lacuna::fuzz
