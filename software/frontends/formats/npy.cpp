#include "software/frontends/formats/npy.h"

#include <fmt/format.h>

#include <algorithm>

#include "software/base/input_file.h"
#include "software/base/limits.h"
#include "software/base/text.h"
#include "software/frontends/formats/formats.h"
#include "software/frontends/formats/packed.h"

namespace lacuna {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";

// What follows a key in the header, which is a Python dictionary.
std::string_view npy_field(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', header.find(fmt::format("'{}'", key)));
  if (colon == std::string_view::npos) {
    throw InputError("the header has no '{}'", key);
  }
  return trim(header.substr(colon + 1));
}

void parse_npy_type(std::string_view field, DType raw, PackedArray& array) {
  const std::string_view quoted = field.substr(0, field.find('\'', 1));
  std::string_view name = field.starts_with('\'') ? quoted.substr(1) : "";
  array.big_endian = name.starts_with('>');
  name.remove_prefix(name.find_first_of("<>|=") == 0 ? 1 : 0);
  // NumPy saves the types of ml_dtypes as bytes without a meaning.
  if (name == "V1" || name == "V2") {
    const std::size_t bytes = name == "V1" ? 1 : 2;
    if (size_of(raw) != bytes) {
      throw InputError(
          "found raw values of type {}, as ml_dtypes has them; a 'dtype' of {} has to say what "
          "they are",
          excerpt(name), bytes == 1 ? "fp8_e4m3, int4 or the like" : "bf16");
    }
    array.type = {"", "", bytes, false, raw};
    return;
  }
  const auto found = std::ranges::find(stored_types(), name, &StoredType::npy_name);
  if (name.empty() || found == stored_types().end()) {
    const char* kind = name.starts_with('c')   ? "complex values"
                       : name.starts_with('O') ? "Python objects"
                       : name.empty()          ? "a structured array"
                                               : "values";
    throw InputError("found {}{}, expected booleans, integers or floats of up to 64 bits", kind,
                     name.empty() ? "" : " of type " + excerpt(name));
  }
  array.type = *found;
}

Shape parse_npy_shape(std::string_view field) {
  const std::size_t close = field.find(')');
  if (!field.starts_with('(') || close == std::string_view::npos) {
    throw InputError("shape: found {}, expected a tuple", excerpt(field));
  }
  std::string extents(field.substr(1, close - 1));
  std::ranges::replace(extents, ',', ' ');
  std::ranges::replace(extents, 'L', ' ');  // Python 2 wrote 3L.
  Shape shape;
  std::string_view rest = extents;
  for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
    shape.push_back(expect_count(word, "shape", 0, limits::kElements));
  }
  check_shape(shape);
  return shape;
}

}  // namespace

std::string read_npy_header(InputBytes& file) {
  const std::string magic = file.read(std::min(file.bytes_left(), kNpyMagic.size()));
  if (!kNpyMagic.starts_with(magic)) {
    throw InputError("found {}, expected an array saved by numpy.save",
                     magic.starts_with("PK") ? "a zip archive, whose name should end in .npz"
                                             : "another format");
  }
  std::array<std::uint8_t, 2> version{};
  file.read(version);
  if (version[0] < 1 || version[0] > 3 || version[1] != 0) {
    throw InputError("found .npy version {}.{}, expected 1.0, 2.0 or 3.0", version[0], version[1]);
  }
  std::array<std::uint8_t, 4> length{};
  file.read(ByteSpan(length).first(version[0] == 1 ? 2 : 4));
  const auto bytes = load<std::uint32_t>(length.data());
  if (bytes > limits::kDocumentBytes) {
    throw InputError("found a header of {} bytes, but the limit is {}", bytes,
                     limits::kDocumentBytes);
  }
  std::string header = file.read(bytes);
  std::ranges::replace(header, '"', '\'');
  return header;
}

PackedArray read_npy_layout(InputBytes& file, DType raw) {
  const std::string header = read_npy_header(file);
  PackedArray array{.shape = parse_npy_shape(npy_field(header, "shape")),
                    .offset = file.position()};
  parse_npy_type(npy_field(header, "descr"), raw, array);
  const std::string_view order = npy_field(header, "fortran_order");
  array.column_major = order.starts_with("True");
  if (!array.column_major && !order.starts_with("False")) {
    throw InputError("fortran_order: found {}, expected True or False", excerpt(order));
  }
  file.expect(array.bytes());
  return array;
}

Source open_npy(const std::filesystem::path& path, DType raw) {
  return located(path.string(), [&] {
    InputFile file(path);
    return packed_source(path, read_npy_layout(file, raw));
  });
}

void write_npy(std::ostream& out, const Tensor& tensor) {
  // NumPy has no integers of 4 bits, and no narrow float but fp16.
  if (is_integer(tensor.dtype) ? bits_of(tensor.dtype) < 8
                               : bits_of(tensor.dtype) < 32 && tensor.dtype != DType::kFp16) {
    return write_npy(
        out, convert(tensor, is_integer(tensor.dtype) ? moved_type(tensor.dtype) : DType::kFp32));
  }
  const StoredType& type = *std::ranges::find(stored_types(), tensor.dtype, &StoredType::dtype);
  std::string header = fmt::format(
      "{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}{}), }}", type.bytes == 1 ? '|' : '<',
      type.npy_name, fmt::join(tensor.shape, ", "), tensor.shape.size() == 1 ? "," : "");
  constexpr std::size_t kPrefixBytes = 10;
  constexpr std::size_t kDataAlignment = 64;
  header.resize(round_up(kPrefixBytes + header.size() + 1, kDataAlignment) - kPrefixBytes, ' ');
  header.back() = '\n';
  out << kNpyMagic << '\1' << '\0' << static_cast<char>(header.size() & 0xFF)
      << static_cast<char>(header.size() >> 8) << header;
  out.write(reinterpret_cast<const char*>(tensor.bytes.data()), std::ssize(tensor.bytes));
}

}  // namespace lacuna
