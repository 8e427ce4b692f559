#include "software/frontends/formats/formats.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

void fuzz_smtx(const Path& path) { check(open_smtx(path, {Random(0), DType::kInt8})); }

const Target kSmtxTarget("smtx", "x.smtx", fuzz_smtx);

}  // namespace
}  // namespace lacuna::fuzz
