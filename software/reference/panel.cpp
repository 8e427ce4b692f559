#include "software/reference/panel.h"

#include <algorithm>
#include <cstring>

#include "models/arch/vectorised.h"

namespace lacuna::reference {
namespace {

// Eight running sums and their operands fit in the processor's registers.
constexpr std::size_t kDotRows = 4;
constexpr std::size_t kDotColumns = 2;
constexpr std::size_t kDots = kDotRows * kDotColumns;

constexpr std::size_t kWholeDepth = Panel<std::int16_t>::kDepthMultiple;

// Short enough that an int32 cannot overflow, and that the rows stay in the nearest cache.
constexpr std::size_t kDotDepth = 2048;

LACUNA_VECTORISED void add_integer_dots(const std::int16_t* a, const std::int16_t* b,
                                        std::size_t pitch, std::size_t depth, double* dots) {
  std::int32_t sums[kDots] = {};
  for (std::size_t k = 0; k < depth / kWholeDepth * kWholeDepth; ++k) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kDots; ++i) {
      sums[i] += a[i / kDotColumns * pitch + k] * b[i % kDotColumns * pitch + k];
    }
  }
  for (std::size_t i = 0; i < kDots; ++i) {
    dots[i] += sums[i];
  }
}

// A compiler may not reorder a float sum, so the lanes are spelt out.
LACUNA_VECTORISED void add_float_dots(const float* a, const float* b, std::size_t pitch,
                                      std::size_t depth, double* dots) {
  using Lanes = float __attribute__((vector_size(32)));
  Lanes sums[kDots] = {};
  for (std::size_t k = 0; k < depth; k += sizeof(Lanes) / sizeof(float)) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kDots; ++i) {
      Lanes x;
      Lanes y;
      std::memcpy(&x, a + i / kDotColumns * pitch + k, sizeof(Lanes));
      std::memcpy(&y, b + i % kDotColumns * pitch + k, sizeof(Lanes));
      sums[i] += x * y;
    }
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kDots; ++i) {
    const Lanes s = sums[i];
    dots[i] += ((s[0] + s[4]) + (s[1] + s[5])) + ((s[2] + s[6]) + (s[3] + s[7]));
  }
}

template <class T, class AddDots>
void multiply_with(AddDots add_dots, const Panel<T>& a, const Panel<T>& b, std::span<double> sums) {
  const std::size_t pitch = a.pitch();
  const std::size_t width = b.capacity();
  for (std::size_t j = 0; j < b.rows; j += kDotColumns) {
    for (std::size_t i = 0; i < a.rows; i += kDotRows) {
      double dots[kDots] = {};
      for (std::size_t k = 0; k < pitch; k += kDotDepth) {
        add_dots(a.row(i) + k, b.row(j) + k, pitch, std::min(kDotDepth, pitch - k), dots);
      }
      for (std::size_t d = 0; d < kDots; ++d) {
        sums[(i + d / kDotColumns) * width + j + d % kDotColumns] = dots[d];
      }
    }
  }
}

}  // namespace

void multiply(const Panel<std::int16_t>& a, const Panel<std::int16_t>& b, std::span<double> sums) {
  multiply_with(add_integer_dots, a, b, sums);
}

void multiply(const Panel<float>& a, const Panel<float>& b, std::span<double> sums) {
  multiply_with(add_float_dots, a, b, sums);
}

}  // namespace lacuna::reference
