// The operators that know positions in a sequence.

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

#include "software/reference/attention_bound.h"
#include "software/reference/panel.h"
#include "software/reference/verify.h"

namespace lacuna::reference {
namespace {

double radians_per_position(const op::Rope& rope, std::size_t pair, std::size_t pairs) {
  const op::Rope::Scaling& scaling = rope.scaling;
  const double plain =
      1 / std::pow(rope.theta, static_cast<double>(pair) / static_cast<double>(pairs));
  const double wavelength = 2 * std::numbers::pi / plain;
  const auto original = static_cast<double>(scaling.original_positions);
  if (original == 0 || wavelength > original / scaling.low_freq_factor) {
    return plain / scaling.factor;
  }
  if (wavelength < original / scaling.high_freq_factor) {
    return plain;
  }
  const double smooth = (original / wavelength - scaling.low_freq_factor) /
                        (scaling.high_freq_factor - scaling.low_freq_factor);
  return (1 - smooth) * plain / scaling.factor + smooth * plain;
}

float as_bf16(const Operand& rounded, std::size_t index) {
  return std::bit_cast<float>(rounded.tensor().as<std::uint16_t>()[index] * 0x10000U);
}

// The live keys and values of one head, and the queries that meet them. Both products are taken in
// blocks of keys, so that those which a panel of queries cannot see cost nothing.
class HeadChecker {
 public:
  HeadChecker(const op::Attention& attention, const Inputs& inputs, Judge& judge)
      : attention_(attention),
        query_(inputs[attention.query].in_bf16()),
        key_(inputs[attention.key].in_bf16()),
        value_(inputs[attention.value].in_bf16()),
        judge_(judge),
        count_(query_.shape().end()[-2]),
        depth_(query_.row_length()),
        width_(value_.row_length()),
        block_(std::min<std::size_t>(attention.length, 256)),
        exp_error_(inputs.exp_error),
        queries_(kQueries, depth_),
        weights_(kQueries, block_),
        keys_(ceil_div(attention.length, block_), {block_, depth_}),
        values_(keys_.size(), {2 * width_, block_}),
        sums_(kQueries * std::max(keys_[0].capacity(), values_[0].capacity())),
        scores_(kQueries * keys_.size() * block_) {}

  void check() {
    const std::size_t heads = key_.size() / depth_ / key_.shape().end()[-2];
    const std::size_t rows = query_.size() / depth_ / heads;
    for (std::size_t head = 0; head < heads; ++head) {
      read_head(head);
      for (std::size_t row = head * rows; row < (head + 1) * rows; row += queries_.rows) {
        weights_.rows = queries_.rows = std::min(kQueries, (head + 1) * rows - row);
        check_panel(row);
      }
    }
  }

 private:
  static constexpr std::size_t kQueries = 32;

  struct Seen {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  Seen seen_by(std::size_t row) const {
    const std::size_t end = attention_.length - (attention_.causal ? count_ - 1 - row % count_ : 0);
    return {attention_.window > 0 && end > attention_.window ? end - attention_.window : 0, end};
  }

  // A value that is not finite spoils its column even at a weight of 0, wherever blocks are cut.
  void read_head(std::size_t head) {
    longest_key_ = 0;
    spoilt_.assign(width_, false);
    for (std::size_t row = seen_by(0).first; row < attention_.length; ++row) {
      const std::size_t stored = head * key_.shape().end()[-2] + row;
      Panel<float>& keys = keys_[row / block_];
      Panel<float>& values = values_[row / block_];
      keys.rows = block_;
      values.rows = 2 * width_;
      longest_key_ = std::fmax(longest_key_, read_row(key_, stored, keys.row(row % block_)));
      for (std::size_t column = 0; column < width_; ++column) {
        const float value = as_bf16(value_, stored * width_ + column);
        spoilt_[column] = spoilt_[column] || !(std::abs(value) < 0x1p100);
        values.row(column)[row % block_] = value;
        values.row(width_ + column)[row % block_] = std::abs(value);
      }
    }
  }

  // Returns its Euclidean length.
  double read_row(const Operand& operand, std::size_t row, float* to) const {
    double squares = 0;
    for (std::size_t i = 0; i < depth_; ++i) {
      const double element = to[i] = as_bf16(operand, row * depth_ + i);
      squares += element * element;
    }
    return std::isnan(squares) ? kInfinity : std::sqrt(squares);
  }

  float* scores_of(std::size_t query) { return &scores_[query * keys_.size() * block_]; }

  void check_panel(std::size_t first_row) {
    std::vector<double> lengths;
    Seen blocks{keys_.size(), 0};
    for (std::size_t query = 0; query < queries_.rows; ++query) {
      lengths.push_back(read_row(query_, first_row + query, queries_.row(query)));
      const Seen seen = seen_by(first_row + query);
      blocks = {std::min(blocks.first, seen.first / block_),
                std::max(blocks.end, ceil_div(seen.end, block_))};
    }
    for (std::size_t block = blocks.first; block < blocks.end; ++block) {
      multiply(queries_, keys_[block], sums_);
      for (std::size_t query = 0; query < queries_.rows; ++query) {
        std::copy_n(&sums_[query * keys_[block].capacity()], block_,
                    scores_of(query) + block * block_);
      }
    }
    for (std::size_t query = 0; query < queries_.rows; ++query) {
      weigh(scores_of(query), seen_by(first_row + query), blocks);
    }
    const std::size_t pitch = values_[0].capacity();
    std::vector<double> totals(queries_.rows * pitch);
    for (std::size_t block = blocks.first; block < blocks.end; ++block) {
      for (std::size_t query = 0; query < queries_.rows; ++query) {
        std::copy_n(scores_of(query) + block * block_, block_, weights_.row(query));
      }
      multiply(weights_, values_[block], sums_);
      std::transform(totals.begin(), totals.end(), sums_.begin(), totals.begin(), std::plus<>());
    }
    for (std::size_t query = 0; query < queries_.rows; ++query) {
      judge_row(first_row + query, &totals[query * pitch], lengths[query]);
    }
  }

  // Turns the scores that are seen into their softmax, and the others into zeros.
  void weigh(float* scores, Seen seen, Seen blocks) const {
    const double scale = attention_.scale * attention_.key_scale;
    const std::span live(scores + seen.first, scores + seen.end);
    const auto [least, most] = std::ranges::minmax(live);
    const double largest = scale * (scale < 0 ? least : most);
    double total = 0;
    for (float& score : live) {
      total += score = static_cast<float>(std::exp(scale * score - largest));
    }
    for (float& score : live) {
      score = static_cast<float>(score / total);
    }
    std::fill(scores + blocks.first * block_, scores + seen.first, 0);
    std::fill(scores + seen.end, scores + blocks.end * block_, 0);
  }

  // A score is a sum in fp32, here too, whose terms the lengths of query and key bound.
  void judge_row(std::size_t row, const double* totals, double query_length) {
    const double terms = query_length * longest_key_;
    const double score_error = 2 * static_cast<double>(depth_ + 4) * kRoundoff * terms *
                               std::abs(attention_.scale * attention_.key_scale);
    const AttentionBound bound(attention_.length, exp_error_, score_error);
    const double scale = attention_.value_scale;
    for (std::size_t column = 0; column < width_; ++column) {
      const double margin = std::abs(scale) * bound.margin(totals[width_ + column]);
      const bool bounded = !spoilt_[column] && terms < 0x1p127 && std::isfinite(margin);
      judge_.expect(row * width_ + column,
                    bounded ? Envelope::exactly(totals[column] * scale).widened(0, margin)
                            : Envelope::anything());
    }
  }

  const op::Attention& attention_;
  const Operand query_;
  const Operand key_;
  const Operand value_;
  Judge& judge_;
  const std::size_t count_;  // Of one head's queries.
  const std::size_t depth_;
  const std::size_t width_;
  const std::size_t block_;
  const double exp_error_;
  Panel<float> queries_;
  Panel<float> weights_;
  std::vector<Panel<float>> keys_;
  std::vector<Panel<float>> values_;  // The columns, and then their magnitudes.
  std::vector<double> sums_;
  std::vector<float> scores_;
  std::vector<bool> spoilt_;
  double longest_key_ = 0;
};

}  // namespace

void verify(const op::Rope& rope, const Inputs& inputs, Judge& judge) {
  const Operand input = inputs[rope.input];
  const std::size_t pairs = input.row_length() / 2;
  const std::size_t count = input.shape().end()[-2];
  std::vector<std::complex<double>> turns(count * pairs);
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const std::size_t position = rope.position + i / pairs;
    turns[i] = std::polar(
        1.0, static_cast<double>(position) * radians_per_position(rope, i % pairs, pairs));
  }
  for (std::size_t i = 0; i < judge.size() / 2; ++i) {
    const std::size_t index = i / pairs * 2 * pairs + i % pairs;
    const std::complex<double> pair(input.fp32(index), input.fp32(index + pairs));
    const std::complex<double> turned = pair * turns[i % turns.size()];
    const double size = std::abs(pair.real()) + std::abs(pair.imag());
    const auto near = [&](double value) {
      return size < 0x1p127
                 ? Envelope::exactly(value).widened(0, 4 * (kRoundoff * size + kSubnormalStep))
                 : Envelope::anything();
    };
    judge.expect(index, near(turned.real()));
    judge.expect(index + pairs, near(turned.imag()));
  }
}

void verify(const op::Append& append, const Inputs& inputs, Judge& judge) {
  const Operand cache = inputs[append.cache];
  const Operand input = inputs[append.input];
  const std::size_t whole = cache.shape().end()[-2] * cache.row_length();
  const std::size_t first = append.position * cache.row_length();
  const std::size_t end = first + input.shape().end()[-2] * cache.row_length();
  for (std::size_t head = 0, next = 0, size = judge.size(); head < size; head += whole) {
    judge.expect_as_in(cache, head, head + first);
    judge.expect_as_in(cache, head + end, head + whole);
    for (std::size_t i = first; i < end; ++i) {
      if (is_integer(input.dtype())) {
        judge.expect(head + i, input[next++] * append.scale);
      } else {
        judge.expect(head + i, input.fp32(next++) * static_cast<float>(append.scale));
      }
    }
  }
}

void verify(const op::Attention& attention, const Inputs& inputs, Judge& judge) {
  HeadChecker(attention, inputs, judge).check();
}

}  // namespace lacuna::reference
