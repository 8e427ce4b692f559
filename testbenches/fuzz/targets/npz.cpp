#include "software/frontends/formats/formats.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

void fuzz_npz(const Path& path) { check(open_npz(path, std::nullopt)); }

const Target kNpzTarget("npz", "x.npz", fuzz_npz);

}  // namespace
}  // namespace lacuna::fuzz
