#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "software/graph/seeded.h"
#include "software/graph/source.h"

namespace lacuna {

// Each checks a file and keeps none of its values. A binary file is checked by its header and its
// length; a text file is read through. An InputError names the file.
// `raw` is the type of values that the file gives only a size.
Source open_npy(const std::filesystem::path& path, DType raw = DType::kFp32);
Source open_npz(const std::filesystem::path& path, const std::optional<std::string>& key);
Source open_matrix_market(const std::filesystem::path& path);
Source open_smtx(const std::filesystem::path& path, const Seeding& seeding);

}  // namespace lacuna
