#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "software/base/input_file.h"

struct zip;

namespace lacuna {

// Its InputErrors leave the file's name to the caller.
class ZipArchive {
 public:
  explicit ZipArchive(const std::filesystem::path& path);

  std::vector<std::string> names() const;

  // A member, which keeps the archive open. Its checksum is compared once all of it is read.
  std::unique_ptr<InputBytes> open(const std::string& name) const;

 private:
  std::size_t bytes_;
  std::shared_ptr<zip> archive_;
};

}  // namespace lacuna
