#include "software/frontends/formats/formats.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

void fuzz_matrix_market(const Path& path) { check(open_matrix_market(path)); }

const Target kMatrixMarketTarget("matrix_market", "x.mtx", fuzz_matrix_market);

}  // namespace
}  // namespace lacuna::fuzz
