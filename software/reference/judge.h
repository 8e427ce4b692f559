#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "software/reference/chain.h"
#include "software/reference/envelope.h"
#include "software/reference/operand.h"

namespace lacuna::reference {

// Holds the elements of the model's result, in any order, to what the reference allows.
class Judge {
 public:
  // With a chain, it is told what the elements may be before that.
  explicit Judge(Operand result, const FusedChain* chain = nullptr)
      : result_(std::move(result)), chain_(chain) {}

  const Shape& shape() const { return result_.shape(); }
  std::size_t size() const { return result_.size(); }

  // Of the layer that tells the judge, before any chain.
  DType own_dtype() const { return chain_ != nullptr ? chain_->head_dtype() : result_.dtype(); }

  // Whether the element is what some allowed value becomes in the result's type.
  bool accepts(std::size_t index, const Envelope& allowed) const {
    return fits(index, chain_ != nullptr ? (*chain_)(index, allowed) : allowed);
  }

  void expect(std::size_t index, const Envelope& allowed) {
    if (!accepts(index, allowed)) {
      count_wrong(index, allowed);
    }
  }
  void expect(std::size_t index, double value) {
    if (chain_ != nullptr || result_[index] != round_to(result_.dtype(), value)) {
      expect(index, Envelope::exactly(value));
    }
  }

  // The same for the elements `stride` apart from `first` on.
  void expect_each(std::size_t first, std::size_t stride, std::span<const double> values);

  // Those from `first` on are each within a relative and an absolute error of their value.
  void expect_near(std::size_t first, std::span<const double> values, double relative,
                   double absolute);

  // The elements from `first` to `end` are those of another tensor.
  void expect_as_in(const Operand& other, std::size_t first, std::size_t end);

  // Describes the wrong element of lowest index, if there is one.
  std::optional<std::string> complaint(const std::string& tensor_name) const;

 private:
  bool fits(std::size_t index, const Envelope& allowed) const {
    return allowed.holds(result_[index]) || accepts_rounded(index, allowed);
  }
  bool accepts_rounded(std::size_t index, const Envelope& allowed) const;
  void count_wrong(std::size_t index, const Envelope& allowed);
  template <class T>
  void expect_integers(std::size_t first, std::size_t stride, std::span<const double> values);

  Operand result_;
  const FusedChain* chain_;
  std::size_t wrong_ = 0;
  std::size_t first_index_ = 0;
  Envelope first_allowed_;
};

}  // namespace lacuna::reference
