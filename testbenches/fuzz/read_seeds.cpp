// lacuna-fuzz-seeds SEEDS [CORPUS]: has each target read its seeds, and adds them to its corpus.
// It fails if one is refused, since a fuzzer then never reaches what that seed was written for.

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <exception>

#include "testbenches/fuzz/harness.h"

int main(int count, char** arguments) {
  using lacuna::fuzz::Path;
  if (count < 2) {
    fmt::print(stderr, "usage: lacuna-fuzz-seeds SEEDS [CORPUS]\n");
    return 2;
  }
  spdlog::set_level(spdlog::level::off);
  int status = 0;
  for (const auto& [name, target] : lacuna::fuzz::Target::all()) {
    for (const auto& seed : std::filesystem::recursive_directory_iterator(
             Path(arguments[1]) / name,
             std::filesystem::directory_options::follow_directory_symlink)) {
      if (seed.is_directory()) {
        continue;
      }
      try {
        const std::string input = target->first_input(seed);
        if (count > 2) {
          lacuna::fuzz::write_file(Path(arguments[2]) / name / seed.path().filename(), input);
        }
        target->feed(input);
      } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", seed.path().string(), error.what());
        status = 1;
      }
    }
  }
  return status;
}
