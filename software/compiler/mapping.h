#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "software/graph/workload.h"

namespace lacuna::compiler {

// How one layer runs. docs/design/compiler.md explains each word.
struct LayerMapping {
  std::optional<std::size_t> size(const std::string& key) const;

  std::string name;
  std::string runs_as = "view";
  std::size_t runs_in = 0;  // The layer whose instructions do its work: itself, unless it is fused.
  std::string loop_order;
  std::vector<std::pair<std::string, std::size_t>> tile;
  std::string stays;
  bool sorted = false;
  bool permuted = false;
  std::string result;
  std::uint64_t spilled_bytes = 0;
};

struct Mapping {
  // For each layer, the others of its fused group.
  std::vector<std::vector<std::string>> fused_with() const;

  std::size_t scratchpad_bytes = 0;  // That the compiler counted on.
  std::vector<LayerMapping> layers;
};

void write_mapping(std::ostream& out, const Mapping& mapping);

// Throws an InputError if the file is bad, or is that of another workload.
Mapping read_mapping(const std::filesystem::path& path, const Workload& workload);

}  // namespace lacuna::compiler
