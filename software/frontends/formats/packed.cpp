#include "software/frontends/formats/packed.h"

#include <algorithm>
#include <array>

#include "models/arch/codes.h"
#include "software/base/text.h"

namespace lacuna {
namespace {

constexpr std::array<StoredType, 16> kStoredTypes{{
    {"i1", "I8", 1, false, DType::kInt8},
    {"i4", "I32", 4, false, DType::kInt32},
    {"i8", "I64", 8, false, DType::kInt64},
    {"f2", "F16", 2, false, DType::kFp16},
    {"f4", "F32", 4, false, DType::kFp32},
    {"f8", "F64", 8, false, DType::kFp64},
    {"", "BF16", 2, false, DType::kBf16},
    {"b1", "BOOL", 1, false, DType::kInt8},
    {"i2", "I16", 2, false, DType::kInt32},
    {"u1", "U8", 1, false, DType::kUint8},
    {"u2", "U16", 2, true, DType::kInt32},
    {"u4", "U32", 4, true, DType::kInt64},
    {"u8", "U64", 8, true, DType::kInt64},
    {"", "F8_E4M3", 1, false, DType::kFp8E4m3},
    {"f1", "F8_E5M2", 1, false, DType::kFp8E5m2},
    {"", "F8_E8M0", 1, false, DType::kE8m0},
}};

// The stored values fill the front of the tensor, so they are spread from the back.
void widen_integers(Tensor& tensor, const StoredType& type) {
  const std::size_t width = size_of(tensor.dtype);
  for (std::size_t i = tensor.size(); i-- > 0;) {
    const std::uint8_t* stored = &tensor.bytes[i * type.bytes];
    const bool top_bit = stored[type.bytes - 1] >= 0x80;
    if (top_bit && type.bytes == width) {
      throw InputError("element {} is too large for int64", i);
    }
    std::int64_t value = top_bit && !type.is_unsigned ? -1 : 0;
    std::memcpy(&value, stored, type.bytes);
    std::memcpy(&tensor.bytes[i * width], &value, width);
  }
}

Tensor to_row_major(const Tensor& column_major) {
  const Shape& shape = column_major.shape;
  const std::size_t width = size_of(column_major.dtype);
  Tensor result = Tensor::zeros(column_major.dtype, shape);
  Shape strides(shape.size());
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    strides[axis] = width * element_count(std::span(shape).subspan(axis + 1));
  }
  Shape index(shape.size());
  std::size_t to = 0;
  for (std::size_t from = 0; from < result.bytes.size(); from += width) {
    std::memcpy(&result.bytes[to], &column_major.bytes[from], width);
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      to += strides[axis];
      if (++index[axis] < shape[axis]) {
        break;
      }
      to -= strides[axis] * std::exchange(index[axis], 0);
    }
  }
  return result;
}

// Turns the stored values, which fill the front of the tensor, into its own.
void decode_packed(Tensor& tensor, const PackedArray& array) {
  const StoredType& type = array.type;
  const ByteSpan stored = ByteSpan(tensor.bytes).first(tensor.size() * type.bytes);
  for (std::size_t first = 0; array.big_endian && first < stored.size(); first += type.bytes) {
    std::ranges::reverse(stored.subspan(first, type.bytes));
  }
  if (type.is_unsigned || type.bytes < size_of(type.dtype)) {
    widen_integers(tensor, type);
  }
  for (std::size_t index = 0; bits_of(type.dtype) == 4 && index < stored.size(); ++index) {
    unpack_nibbles(type.dtype, &stored[index], 1, &stored[index]);
  }
}

Tensor read_packed(InputBytes& file, const PackedArray& array) {
  file.skip(array.offset);
  Tensor tensor = Tensor::zeros(array.type.dtype, array.shape);
  file.read(ByteSpan(tensor.bytes).first(array.bytes()));
  decode_packed(tensor, array);
  return array.column_major ? to_row_major(tensor) : std::move(tensor);
}

Tensor read_packed_rows(InputBytes& file, const PackedArray& array, RowList rows) {
  Tensor tensor = Tensor::zeros(array.type.dtype, with_rows(array.shape, rows.size()));
  const std::size_t row_bytes = row_elements(array.shape) * array.type.bytes;
  for_each_run_of(rows, [&](std::size_t place, std::size_t first, std::size_t count) {
    file.skip(array.offset + first * row_bytes - file.position());
    file.read(ByteSpan(tensor.bytes).subspan(place * row_bytes, count * row_bytes));
  });
  decode_packed(tensor, array);
  return tensor;
}

}  // namespace

std::span<const StoredType> stored_types() { return kStoredTypes; }

Source packed_source(const std::string& place, const OpenBytes& open, const PackedArray& array) {
  Source source{array.type.dtype, array.shape,
                [=] { return located(place, [&] { return read_packed(*open(), array); }); }};
  if (!array.column_major) {
    source.make_rows = [=](RowList rows) {
      return located(place, [&] { return read_packed_rows(*open(), array, rows); });
    };
  }
  return source;
}

// Rows are read all through a run, and have to be those that the program was compiled for.
Source packed_source(const std::filesystem::path& path, const PackedArray& array) {
  const auto written_at = [path] {
    std::error_code gone;
    return std::filesystem::last_write_time(path, gone);
  };
  Source source = packed_source(
      path.string(), [path] { return std::make_unique<InputFile>(path); }, array);
  if (source.make_rows) {
    source.make_rows = [=, read = source.make_rows, opened = written_at()](RowList rows) {
      Values values = read(rows);
      if (written_at() != opened) {
        throw InputError("{}: the file has changed since the run began", path.string());
      }
      return values;
    };
  }
  return source;
}

}  // namespace lacuna
