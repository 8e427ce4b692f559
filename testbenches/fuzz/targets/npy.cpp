#include "software/frontends/formats/formats.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

void fuzz_npy(const Path& path) { check(open_npy(path)); }

const Target kNpyTarget("npy", "x.npy", fuzz_npy);

}  // namespace
}  // namespace lacuna::fuzz
