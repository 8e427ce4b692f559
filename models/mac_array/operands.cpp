#include "models/mac_array/operands.h"

#include <algorithm>
#include <array>

#include "models/arch/number_codes.h"
#include "models/arch/vectorised.h"

namespace lacuna {
namespace {

float value_of_code(DType dtype, const std::uint8_t* codes, std::size_t index) {
  switch (dtype) {
    case DType::kInt8:
    case DType::kInt4:
      return load<std::int8_t>(codes, index);
    case DType::kUint8:
      return codes[index];
    case DType::kBf16:
      return from_bf16(load<std::uint16_t>(codes, index));
    case DType::kFp16:
      return decode_float(dtype, load<std::uint16_t>(codes, index));
    default:
      return decode_float(dtype, codes[index]);
  }
}

// The two common types get loops of their own.
LACUNA_VECTORISED void values_of_codes(DType dtype, const std::uint8_t* __restrict codes,
                                       std::size_t count, float* __restrict values) {
  if (dtype == DType::kInt8) {
    for (std::size_t index = 0; index < count; ++index) {
      values[index] = load<std::int8_t>(codes, index);
    }
  } else if (dtype == DType::kBf16) {
    for (std::size_t index = 0; index < count; ++index) {
      values[index] = from_bf16(load<std::uint16_t>(codes, index));
    }
  } else {
    for (std::size_t index = 0; index < count; ++index) {
      values[index] = value_of_code(dtype, codes, index);
    }
  }
}

}  // namespace

ArrayOperands::ArrayOperands(const Multiply& instruction, const std::uint8_t* activation_zero,
                             const std::uint8_t* weight_zeros)
    : weights(instruction.dtype),
      rows(instruction.row_dtype()),
      each(instruction.paired ? 2 : 1),
      zero(activation_zero != nullptr ? *activation_zero : 0) {
  if (const auto& zeros = instruction.weight_zeros; zeros && weight_zeros != nullptr) {
    relative = zeros->relative;
    for (std::size_t lane = 0; lane < zeros->lanes; ++lane) {
      lane_zeros.push_back(weight_zeros[zeros->shared ? 0 : lane]);
    }
  }
}

bool ArrayOperands::is_zero(const std::uint8_t* row, std::size_t position) const {
  if (size_of(rows) == 2) {
    return (load<std::uint16_t>(row, position) & 0x7FFF) == 0;
  }
  const std::uint8_t counting = is_integer(rows) ? 0xFF : 0x7F;
  return std::all_of(row + position * each, row + (position + 1) * each,
                     [&](std::uint8_t code) { return (code & counting) == zero; });
}

void ArrayOperands::widen(const std::uint8_t* row, std::size_t count, float* values) const {
  values_of_codes(rows, row, count, values);
  if (rows == DType::kFp16 && weights == DType::kBf16) {
    std::transform(values, values + count, values, [](float x) { return from_bf16(to_bf16(x)); });
  }
}

void ArrayOperands::decode(const Tile& tile, const TileGeometry& geometry,
                           std::vector<float>& values) const {
  const std::uint8_t* codes = tile.sets.data();
  values.resize(tile.sets.size() / size_of(tile.dtype) * each);
  if (weights == DType::kInt4 && each == 2) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      values[index] = static_cast<float>(((codes[index / 2] >> index % 2 * 4 & 15) ^ 8) - 8);
    }
    return;
  }
  values_of_codes(weights, codes, values.size(), values.data());
  for (std::size_t index = 0; !lane_zeros.empty() && index < values.size(); ++index) {
    const std::size_t lane = index / geometry.n % geometry.lanes;
    const std::size_t slot = index / geometry.n / geometry.lanes * geometry.n + index % geometry.n;
    const bool is_guest = !tile.guests.empty() && lane < geometry.outputs &&
                          has_bit(tile.guests, lane * geometry.inputs + slot);
    const std::size_t owner = is_guest ? (lane == 0 ? geometry.outputs : lane) - 1 : lane;
    if (owner < lane_zeros.size()) {
      std::array<std::uint8_t, 2> code{};  // As wide as any that value_of_code() reads.
      code[0] = codes[index] ^ (relative ? lane_zeros[owner] : 0);
      values[index] =
          value_of_code(weights, code.data(), 0) - value_of_code(weights, lane_zeros.data(), owner);
    }
  }
}

}  // namespace lacuna
