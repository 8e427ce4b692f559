#include "models/sparse_reduce/arithmetic.h"

#include <limits>

#include "models/arch/simd.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/sparse_reduce/arithmetic.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lacuna::reduce::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Returns the first lane that is left over.
template <class Tag>
HWY_INLINE std::size_t multiply_add_from(Tag tag, std::size_t lane, float* sum, const float* vector,
                                         float scale, const float* entry, std::size_t lanes) {
  const auto nan = hn::Set(tag, std::numeric_limits<float>::quiet_NaN());
  for (; lane + hn::Lanes(tag) <= lanes; lane += hn::Lanes(tag)) {
    const auto product = hn::Mul(hn::Set(tag, scale), hn::LoadU(tag, entry + lane));
    const auto total = hn::Add(hn::LoadU(tag, vector + lane), product);
    hn::StoreU(hn::IfThenElse(hn::IsNaN(total), nan, total), tag, sum + lane);
  }
  return lane;
}

void multiply_add_lanes(float* sum, const float* vector, float scale, const float* entry,
                        std::size_t lanes) {
  const std::size_t lane =
      multiply_add_from(hn::ScalableTag<float>(), 0, sum, vector, scale, entry, lanes);
  multiply_add_from(hn::CappedTag<float, 4>(), lane, sum, vector, scale, entry, lanes);
}

}  // namespace lacuna::reduce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lacuna::reduce {

void multiply_add(std::uint8_t* sum, const std::uint8_t* vector, float scale,
                  const std::uint8_t* entry, std::size_t lanes) {
  const auto function = LACUNA_SIMD(multiply_add_lanes);
  function(reinterpret_cast<float*>(sum), reinterpret_cast<const float*>(vector), scale,
           reinterpret_cast<const float*>(entry), lanes);
}

void add_tree(std::uint8_t* words, std::size_t count, std::size_t lanes) {
  const std::size_t word_bytes = lanes * sizeof(float);
  for (std::size_t span = 1; span < count; span *= 2) {
    for (std::size_t left = 0; left + span < count; left += 2 * span) {
      std::uint8_t* sum = words + left * word_bytes;
      multiply_add(sum, sum, 1, sum + span * word_bytes, lanes);
    }
  }
}

}  // namespace lacuna::reduce
#endif
