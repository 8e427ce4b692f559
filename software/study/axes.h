#pragma once

#include <span>
#include <string>
#include <vector>

#include "software/base/yaml.h"
#include "software/study/sweep.h"

namespace lacuna::study {

// The `workloads`, `config` and `axes` of a sweep file. Throws an InputError for whatever is wrong
// in itself; a combination that cannot work is left to fail as a point.
std::vector<Axis> read_axes(const Yaml& root, const std::filesystem::path& folder);

// NAME=VALUE for each parameter of the workload that these arguments of `lacuna run` set.
std::vector<std::string> parameters_among(std::span<const std::string> arguments);

}  // namespace lacuna::study
