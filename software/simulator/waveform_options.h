#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "models/arch/quantities.h"

namespace lacuna {

// As typed on the command line.
struct WaveformOptions {
  // A name that ends in .fst asks for FST too. Throws an InputError if this build cannot write
  // that.
  void write_to(const std::filesystem::path& path, bool as_fst);

  bool narrowed() const { return cycles || layer || !scopes.empty(); }

  std::optional<std::filesystem::path> file;
  bool fst = false;  // Otherwise VCD.
  std::optional<std::string> cycles;
  std::optional<std::string> layer;
  std::vector<std::string> scopes;
  Cycle most_cycles = kNever;  // From wherever the window opens.
};

}  // namespace lacuna
