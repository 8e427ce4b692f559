#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace lacuna {

// A workload's own file, and those that it names with these parameters. Only its own, if it is a
// topology or cannot be read.
std::vector<std::filesystem::path> workload_files(const std::filesystem::path& workload,
                                                  std::span<const std::string> parameters = {});

}  // namespace lacuna
