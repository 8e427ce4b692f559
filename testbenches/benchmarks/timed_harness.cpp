// Follows the text of rtl/harness.cpp, whose lacuna_evaluate is renamed. Adds up the time within a
// verilated unit, less that of reading the clock, and prints it when the process ends.
#include <chrono>
#include <cstdio>

#undef lacuna_evaluate

namespace {

struct Stopwatch {
  ~Stopwatch() { std::printf("\nrtl_seconds %f\n", std::chrono::duration<double>(total).count()); }

  std::chrono::steady_clock::duration total{};
} stopwatch;

}  // namespace

extern "C" [[gnu::visibility("default")]] void lacuna_evaluate(void* instance) {
  const auto before = std::chrono::steady_clock::now();
  const auto start = std::chrono::steady_clock::now();
  untimed_evaluate(instance);
  const auto end = std::chrono::steady_clock::now();
  stopwatch.total += (end - start) - (start - before);
}
