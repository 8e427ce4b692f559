#include "models/arch/codes.h"

#include <array>

#include "models/arch/number_codes.h"

namespace lacuna {
namespace {

template <DType kDtype>
constexpr auto kValuesOfCodes = [] {
  std::array<float, 256> values{};
  for (std::uint32_t code = 0; code < values.size(); ++code) {
    values[code] = decode_float(kDtype, code);
  }
  return values;
}();

template <class Decode>
void scale_codes(const std::uint8_t* __restrict codes, std::size_t count, float factor,
                 float* __restrict values, Decode decode) {
  for (std::size_t index = 0; index < count; ++index) {
    const float value = decode(codes[index]);
    const float product = value * factor;
    values[index] = value == 0 ? 0 : product;
  }
}

template <class Integer>
void scale_integers(const std::uint8_t* codes, std::size_t count, Scale scale, float* values) {
  scale_codes(codes, count, scale.factor, values, [zero = scale.zero_point](std::uint8_t code) {
    return static_cast<float>(static_cast<Integer>(code ^ zero) - static_cast<Integer>(zero));
  });
}

template <DType kDtype>
void scale_floats(const std::uint8_t* codes, std::size_t count, Scale scale, float* values) {
  scale_codes(codes, count, scale.factor, values,
              [](std::uint8_t code) { return kValuesOfCodes<kDtype>[code]; });
}

}  // namespace

void pack_nibbles(const std::uint8_t* elements, std::size_t count, std::uint8_t* packed) {
  for (std::size_t pair = 0; pair < count / 2; ++pair) {
    packed[pair] = (elements[2 * pair] & 15) | elements[2 * pair + 1] << 4;
  }
  if (count % 2 != 0) {
    packed[count / 2] = elements[count - 1] & 15;
  }
}

void unpack_nibbles(DType dtype, const std::uint8_t* packed, std::size_t count,
                    std::uint8_t* elements) {
  const std::uint8_t sign = dtype == DType::kInt4 ? 8 : 0;
  const auto extended = [sign](std::uint8_t nibble) { return (nibble ^ sign) - sign; };
  if (count % 2 != 0) {
    elements[count - 1] = extended(packed[count / 2] & 15);
  }
  for (std::size_t pair = count / 2; pair-- > 0;) {
    const std::uint8_t both = packed[pair];
    elements[2 * pair] = extended(both & 15);
    elements[2 * pair + 1] = extended(both >> 4);
  }
}

std::size_t scales_bytes(const Codes& codes, std::size_t count) {
  return bytes_of(codes.scales->dtype, count) +
         (codes.scales->zero_points ? bytes_of(codes.dtype, count) : 0);
}

void append_scales(const Codes& codes, const Scale* scales, std::size_t count, Bytes& stored) {
  const std::size_t first = stored.size();
  stored.resize(first + scales_bytes(codes, count));
  const std::size_t bits = bits_of(codes.dtype);
  const std::size_t zero_points = first + bytes_of(codes.scales->dtype, count);
  for (std::size_t index = 0; index < count; ++index) {
    store_number(codes.scales->dtype, &stored[first], index, scales[index].factor);
    if (codes.scales->zero_points) {
      stored[zero_points + index * bits / 8] |= (scales[index].zero_point & ((1 << bits) - 1))
                                                << index * bits % 8;
    }
  }
}

void read_scales(const Codes& codes, const std::uint8_t* stored, std::size_t count, Scale* scales) {
  const std::uint8_t* zero_points = stored + bytes_of(codes.scales->dtype, count);
  for (std::size_t index = 0; index < count; ++index) {
    scales[index] = {static_cast<float>(load_number(codes.scales->dtype, stored, index))};
    if (codes.scales->zero_points && bits_of(codes.dtype) == 8) {
      scales[index].zero_point = zero_points[index];
    } else if (codes.scales->zero_points) {
      const std::uint8_t nibble = zero_points[index / 2] >> index % 2 * 4;
      unpack_nibbles(codes.dtype, &nibble, 1, &scales[index].zero_point);
    }
  }
}

void widen_codes(DType dtype, const std::uint8_t* codes, std::size_t count, Scale scale,
                 float* values) {
  switch (dtype) {
    case DType::kInt4:
    case DType::kInt8:
      return scale_integers<std::int8_t>(codes, count, scale, values);
    case DType::kUint4:
    case DType::kUint8:
      return scale_integers<std::uint8_t>(codes, count, scale, values);
    case DType::kFp8E5m2:
      return scale_floats<DType::kFp8E5m2>(codes, count, scale, values);
    case DType::kMxfp4:
      return scale_floats<DType::kMxfp4>(codes, count, scale, values);
    default:
      return scale_floats<DType::kFp8E4m3>(codes, count, scale, values);
  }
}

}  // namespace lacuna
