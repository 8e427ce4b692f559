#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace lacuna {

// A first-in, first-out queue whose slots are reused, so that steady traffic allocates nothing.
// Whoever models a finite queue with it enforces the depth.
template <class T>
class Ring {
 public:
  bool empty() const { return head_ == tail_; }
  std::size_t size() const { return tail_ - head_; }

  T& operator[](std::size_t index) { return slots_[(head_ + index) & mask_]; }
  const T& operator[](std::size_t index) const { return slots_[(head_ + index) & mask_]; }
  T& front() { return (*this)[0]; }
  const T& front() const { return (*this)[0]; }
  T& back() { return (*this)[size() - 1]; }

  // The new last slot. It still holds whatever it held before.
  T& push() {
    if (size() > mask_) [[unlikely]] {
      grow();
    }
    return slots_[tail_++ & mask_];
  }

  void pop() { ++head_; }

 private:
  [[gnu::noinline]] void grow() {
    std::rotate(slots_.begin(), slots_.begin() + (head_ & mask_), slots_.end());
    tail_ = size();
    head_ = 0;
    slots_.resize(2 * slots_.size());
    mask_ = slots_.size() - 1;
  }

  std::vector<T> slots_ = std::vector<T>(1);
  std::size_t mask_ = 0;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace lacuna
