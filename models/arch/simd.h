#pragma once

#include <array>
#include <cstddef>

// Highway compiles a function once for each of these, and the choice among them is made here: its
// own is in a shared library that times the processor for milliseconds whenever it is loaded.
namespace lacuna {

enum class Simd { kBaseline, kSse4, kAvx2, kAvx512 };

// The widest that this processor has.
inline Simd widest_simd() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512bw")) {
    return Simd::kAvx512;
  }
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("fma")) {
    return Simd::kAvx2;
  }
  if (__builtin_cpu_supports("sse4.2")) {
    return Simd::kSse4;
  }
#endif
  return Simd::kBaseline;
}

// Tests narrow it.
inline Simd simd_in_use = widest_simd();

// Highway leaves out the versions that the baseline makes needless.
template <class Function>
Function* version_in_use(const std::array<Function*, 4>& versions) {
  Function* const version = versions[static_cast<std::size_t>(simd_in_use)];
  return version != nullptr ? version : versions.front();
}

}  // namespace lacuna

// In a file that includes <hwy/foreach_target.h>: the function's version for this processor.
#define LACUNA_SIMD(function)                                                                \
  lacuna::version_in_use<decltype(HWY_STATIC_DISPATCH(function))>(                           \
      {&HWY_STATIC_DISPATCH(function), HWY_CHOOSE_SSE4(function), HWY_CHOOSE_AVX2(function), \
       HWY_CHOOSE_AVX3(function)})
