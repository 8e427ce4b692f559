#include "models/mac_array/row_product.h"

#include <algorithm>
#include <array>

#include "models/arch/numbers.h"
#include "models/arch/parameters/weight_path.h"
#include "models/arch/simd.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/mac_array/row_product.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace lacuna::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kLongestRow = 2 * kLargestMode * kWidestArray;

// With its top bit flipped, a uint8 is an int8 that is 128 less. So is its zero point.
HWY_INLINE void subtract_zero(const RowProduct& row, std::int16_t* HWY_RESTRICT values) {
  const std::uint8_t flip = row.operands.rows == DType::kUint8 ? 0x80 : 0;
  const auto zero = static_cast<std::int8_t>(row.operands.zero ^ flip);
  const std::uint8_t* HWY_RESTRICT codes = row.activations;
  for (std::size_t k = 0, end = row.positions; k < end; ++k) {
    values[k] = static_cast<std::int16_t>(static_cast<std::int8_t>(codes[k] ^ flip) - zero);
  }
}

#if HWY_TARGET == HWY_SCALAR

// A vector of one lane cannot hold a pair.
void integer_row_product(const RowProduct& row) {
  std::array<std::int16_t, kLongestRow> wide;
  subtract_zero(row, wide.data());
  for (std::size_t lane = 0; lane < row.lanes; ++lane) {
    auto sum = load<std::uint32_t>(row.sums, lane);
    for (std::size_t k = 0; k < row.positions; ++k) {
      sum += load<std::int16_t>(row.weights, (k / 2 * row.lanes + lane) * 2 + k % 2) * wide[k];
    }
    store(row.sums, lane, sum);
  }
}

#else

// Each 32-bit lane multiplies two positions at once, as int16, so that -128 x -128 is exact.
void integer_row_product(const RowProduct& row) {
  const hn::CappedTag<std::int32_t, 16> d;
  const hn::Repartition<std::int16_t, decltype(d)> pairs;
  const std::size_t step = hn::Lanes(d);
  const std::size_t lanes = row.lanes;
  const std::size_t positions = row.positions;

  std::array<std::int16_t, kLongestRow + 1> wide;
  subtract_zero(row, wide.data());
  wide[positions] = 0;

  auto* sums = reinterpret_cast<std::int32_t*>(row.sums);
  for (std::size_t lane = 0; lane < lanes; lane += 2 * step) {
    const auto* weights = reinterpret_cast<const std::int16_t*>(row.weights) + 2 * lane;
    auto low = hn::Zero(d);
    auto low_rest = hn::Zero(d);
    auto high = hn::Zero(d);
    auto high_rest = hn::Zero(d);
    HWY_UNROLL(4)
    for (std::size_t k = 0; k < positions; k += 2, weights += 2 * lanes) {
      const auto both = load<std::int32_t>(reinterpret_cast<const std::uint8_t*>(&wide[k]));
      const auto x = hn::BitCast(pairs, hn::Set(d, both));
      low = hn::ReorderWidenMulAccumulate(d, hn::Load(pairs, weights), x, low, low_rest);
      high =
          hn::ReorderWidenMulAccumulate(d, hn::Load(pairs, weights + 2 * step), x, high, high_rest);
    }
    low = hn::RearrangeToOddPlusEven(low, low_rest);
    high = hn::RearrangeToOddPlusEven(high, high_rest);
    hn::StoreU(hn::Add(hn::LoadU(d, sums + lane), low), d, sums + lane);
    hn::StoreU(hn::Add(hn::LoadU(d, sums + lane + step), high), d, sums + lane + step);
  }
}

#endif

template <bool kGateZeros, class D>
HWY_INLINE auto product_of(D d, const float* weights, float activation) {
  const auto weight = hn::Load(d, weights);
  const auto product = hn::Mul(weight, hn::Set(d, activation));
  return kGateZeros ? hn::IfThenZeroElse(hn::Eq(weight, hn::Zero(d)), product) : product;
}

// The two products of a pair are added to each other first.
template <bool kGateZeros, std::size_t kEach, class D>
HWY_INLINE auto slot_product(D d, const float* weights, std::size_t lanes, const float* values) {
  const auto first = product_of<kGateZeros>(d, weights, values[0]);
  if constexpr (kEach == 2) {
    return hn::Add(first, product_of<kGateZeros>(d, weights + lanes, values[1]));
  }
  return first;
}

template <bool kGateZeros, std::size_t kEach = 1>
void add_in_order(const RowProduct& row, const float* activations) {
  const hn::CappedTag<float, 16> d;
  const std::size_t step = hn::Lanes(d);
  auto* sums = reinterpret_cast<float*>(row.sums);
  for (std::size_t lane = 0; lane < row.lanes; lane += 2 * step) {
    const auto* weights = reinterpret_cast<const float*>(row.weights) + lane;
    auto low = hn::LoadU(d, sums + lane);
    auto high = hn::LoadU(d, sums + lane + step);
    HWY_UNROLL(4)
    for (std::size_t k = 0; k < row.positions; k += kEach, weights += kEach * row.lanes) {
      const float* x = activations + k;
      low = hn::Add(low, slot_product<kGateZeros, kEach>(d, weights, row.lanes, x));
      high = hn::Add(high, slot_product<kGateZeros, kEach>(d, weights + step, row.lanes, x));
    }
    hn::StoreU(low, d, sums + lane);
    hn::StoreU(high, d, sums + lane + step);
  }
}

// An empty slot adds a zero, which at most changes the sign of a zero that the sum then absorbs.
template <std::size_t kEach, bool kSelects>
void add_in_tree(const RowProduct& row, const float* activations) {
  const hn::CappedTag<float, 16> d;
  const hn::RebindToSigned<decltype(d)> indices;
  const std::size_t step = hn::Lanes(d);
  const std::size_t lanes = row.lanes;
  auto* sums = reinterpret_cast<float*>(row.sums);
  HWY_ALIGN float nodes[kWidestArray / kFewestTreeSlots * 16];
  for (std::size_t lane = 0; lane < lanes; lane += step) {
    const auto product = [&](std::size_t slot, std::size_t half) HWY_ATTR {
      const std::size_t k = slot * kEach + half;
      const auto weight =
          hn::Load(d, reinterpret_cast<const float*>(row.weights) + k * lanes + lane);
      const auto x = kSelects
                         ? hn::GatherIndex(d, activations + half,
                                           hn::LoadU(indices, row.selected + slot * lanes + lane))
                         : hn::Set(d, activations[k]);
      return hn::IfThenZeroElse(hn::Eq(weight, hn::Zero(d)), hn::Mul(weight, x));
    };
    const auto leaf = [&](std::size_t slot) HWY_ATTR {
      return kEach == 2 ? hn::Add(product(slot, 0), product(slot, 1)) : product(slot, 0);
    };
    std::size_t count = 0;
    for (std::size_t slot = 0; slot < row.tree_slots; slot += kFewestTreeSlots) {
      hn::Store(
          hn::Add(hn::Add(leaf(slot), leaf(slot + 1)), hn::Add(leaf(slot + 2), leaf(slot + 3))), d,
          nodes + step * count++);
    }
    for (count /= 2; count > 0; count /= 2) {
      for (std::size_t node = 0; node < count; ++node) {
        const float* pair = nodes + 2 * node * step;
        hn::Store(hn::Add(hn::Load(d, pair), hn::Load(d, pair + step)), d, nodes + node * step);
      }
    }
    hn::StoreU(hn::Add(hn::LoadU(d, sums + lane), hn::Load(d, nodes)), d, sums + lane);
  }
}

void tree_row_product(const RowProduct& row) {
  std::array<float, kLongestRow> wide;
  row.operands.widen(row.activations, row.positions, wide.data());
  for (std::size_t k = row.positions; k < row.tree_slots * row.operands.each; ++k) {
    wide[k] = 0;
  }
  if (row.operands.each == 2) {
    row.selected != nullptr ? add_in_tree<2, true>(row, wide.data())
                            : add_in_tree<2, false>(row, wide.data());
  } else {
    row.selected != nullptr ? add_in_tree<1, true>(row, wide.data())
                            : add_in_tree<1, false>(row, wide.data());
  }
}

// A zero weight changes no sum unless its activation is infinite or a NaN.
void float_row_product(const RowProduct& row) {
  constexpr std::uint16_t kExponent = 0x7F80;
  std::array<float, kLongestRow> wide;
  if (row.operands.rows != DType::kBf16) {
    row.operands.widen(row.activations, row.positions, wide.data());
    return row.operands.each == 2 ? add_in_order<true, 2>(row, wide.data())
                                  : add_in_order<true>(row, wide.data());
  }
  std::uint16_t largest_exponent = 0;
  for (std::size_t k = 0; k < row.positions; ++k) {
    const auto bits = load<std::uint16_t>(row.activations, k);
    wide[k] = from_bf16(bits);
    largest_exponent = std::max<std::uint16_t>(largest_exponent, bits & kExponent);
  }
  if (largest_exponent == kExponent) {
    add_in_order<true>(row, wide.data());
  } else {
    add_in_order<false>(row, wide.data());
  }
}

}  // namespace lacuna::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lacuna {

void add_integer_products(const RowProduct& product) { LACUNA_SIMD(integer_row_product)(product); }

void add_float_products(const RowProduct& product) {
  (product.tree_slots > 0 ? LACUNA_SIMD(tree_row_product)
                          : LACUNA_SIMD(float_row_product))(product);
}

}  // namespace lacuna
#endif
