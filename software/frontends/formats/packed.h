#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "software/base/input_file.h"
#include "software/graph/source.h"

namespace lacuna {

// A type in which binary files store values, and the type that holds all its values here.
struct StoredType {
  std::string_view npy_name;
  std::string_view safetensors_name;
  std::size_t bytes;
  bool is_unsigned;  // And has to become a signed type.
  DType dtype;
};

std::span<const StoredType> stored_types();

// An array that lies packed in a file.
struct PackedArray {
  std::size_t bytes() const { return element_count(shape) * type.bytes; }

  StoredType type;
  Shape shape;
  std::size_t offset = 0;
  bool big_endian = false;
  bool column_major = false;
};

// Opens the bytes that hold an array, each time that its values are made.
using OpenBytes = std::function<std::unique_ptr<InputBytes>()>;

Source packed_source(const std::string& place, const OpenBytes& open, const PackedArray& array);
Source packed_source(const std::filesystem::path& path, const PackedArray& array);

}  // namespace lacuna
