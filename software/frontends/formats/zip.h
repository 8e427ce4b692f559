#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "software/base/input_file.h"

namespace lacuna {

// An archive of stored or deflated members, as NumPy writes it, with or without Zip64's sizes. Its
// InputErrors leave the file's name to the caller.
class ZipArchive {
 public:
  struct Entry {
    std::string name;
    std::uint16_t method = 0;
    bool is_encrypted = false;
    std::uint32_t checksum = 0;
    std::size_t bytes = 0;
    std::size_t packed_bytes = 0;
    std::size_t header_offset = 0;
  };

  explicit ZipArchive(std::filesystem::path path);

  std::vector<std::string> names() const;

  // A member. Its checksum is compared once all of it is read.
  std::unique_ptr<InputBytes> open(const std::string& name) const;

 private:
  std::filesystem::path path_;
  std::vector<Entry> entries_;
};

}  // namespace lacuna
