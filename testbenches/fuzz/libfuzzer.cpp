// lacuna-fuzz --TARGET [libFuzzer's arguments]. libFuzzer passes over those with two hyphens.

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <cstdint>
#include <cstdlib>

#include "models/arch/errors.h"
#include "testbenches/fuzz/harness.h"

namespace {

const lacuna::fuzz::Target* target = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  for (const auto& [name, candidate] : lacuna::fuzz::Target::all()) {
    if (*count > 1 && "--" + name == (*arguments)[1]) {
      target = candidate;
      spdlog::set_level(spdlog::level::off);
      return 0;
    }
  }
  fmt::print(stderr, "the first argument names a target, as in --npy\n");
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    target->feed({reinterpret_cast<const char*>(data), size});
  } catch (const lacuna::InputError&) {
  } catch (const lacuna::HardwareFault&) {
  }
  return 0;
}
