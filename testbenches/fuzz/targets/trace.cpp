#include "software/frontends/trace.h"

#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

void fuzz_trace(const Path& path) {
  constexpr Address kMemoryBytes = Address{1} << 32;
  constexpr Cycle kLastCycle = Cycle{1} << 40;
  for (const bool fold : {true, false}) {
    TraceReader reader(path, {.memory_bytes = kMemoryBytes,
                              .last_cycle = kLastCycle,
                              .cycles_per_tick = fold ? 2.5 : 1,
                              .fold = fold});
    while (const auto access = reader.next()) {
      require(access->bytes > 0 && access->bytes <= kLongestTraceRequest &&
                  access->address <= kMemoryBytes - access->bytes && access->cycle <= kLastCycle,
              "a limit was passed");
      require(reader.form().has_value(), "a request has no form");
    }
    if (reader.folded() > 0) {
      return;  // It would be refused without that.
    }
  }
}

const Target kTraceTarget("trace", "x.trace", fuzz_trace);

}  // namespace
}  // namespace lacuna::fuzz
