#include "software/frontends/load.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

void fuzz_topology(const Path& path) { check(load_workload(path, {})); }

const Target kTopologyTarget("topology", "x.csv", fuzz_topology);

}  // namespace
}  // namespace lacuna::fuzz
