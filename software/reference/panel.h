#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace lacuna::reference {

// Some rows of one operand of a product, widened for the host's multipliers, and padded with zeros
// in both directions so that the inner loops have no edges.
template <class T>
class Panel {
 public:
  static constexpr std::size_t kRowMultiple = 4;
  static constexpr std::size_t kDepthMultiple = std::is_integral_v<T> ? 32 : 8;  // A whole vector.

  Panel(std::size_t capacity, std::size_t depth)
      : pitch_(padded(depth, kDepthMultiple)), values_(padded(capacity, kRowMultiple) * pitch_) {}

  std::size_t pitch() const { return pitch_; }
  std::size_t capacity() const { return values_.size() / pitch_; }
  T* row(std::size_t index) { return &values_[index * pitch_]; }
  const T* row(std::size_t index) const { return &values_[index * pitch_]; }

  // The rows in use.
  std::size_t rows = 0;

 private:
  static std::size_t padded(std::size_t size, std::size_t multiple) {
    return size == 0 ? multiple : (size + multiple - 1) / multiple * multiple;
  }

  std::size_t pitch_;
  std::vector<T> values_;
};

// sums[i * b.capacity() + j] becomes row i of `a` times row j of `b`: exactly for int8 values, and
// with fp32's rounding for floats.
void multiply(const Panel<std::int16_t>& a, const Panel<std::int16_t>& b, std::span<double> sums);
void multiply(const Panel<float>& a, const Panel<float>& b, std::span<double> sums);

}  // namespace lacuna::reference
