#include "software/frontends/language/sources.h"

#include <algorithm>
#include <memory>
#include <numeric>

namespace lacuna::language {
namespace {

// A block of rows at a time, since the matrix may be the model's largest.
std::vector<float> mean_row(const Source& matrix) {
  constexpr std::size_t kBlockRows = 1024;
  const auto constant = constant_tensor("lm_head", matrix).constant;
  const std::size_t rows = matrix.shape[0];
  std::vector<double> sums(matrix.shape[1]);
  for (std::size_t first = 0; first < rows; first += kBlockRows) {
    std::vector<std::size_t> block(std::min(kBlockRows, rows - first));
    std::iota(block.begin(), block.end(), first);
    const Tensor values = constant->rows(block);
    for (auto rest = values.as<float>(); !rest.empty(); rest = rest.subspan(sums.size())) {
      std::ranges::transform(sums, rest, sums.begin(), std::plus<>());
    }
  }
  std::vector<float> mean(sums.size());
  std::ranges::transform(sums, mean.begin(), [&](double sum) {
    return static_cast<float>(sum / static_cast<double>(rows));
  });
  return mean;
}

}  // namespace

Source turned_part(const Source& whole, const Shape& shape, Part part) {
  return {whole.dtype, shape, [whole, shape, part] {
            const Tensor from = to_dense(whole.make(), whole.dtype);
            Tensor to = Tensor::zeros(whole.dtype, shape);
            const std::size_t bytes = size_of(whole.dtype);
            const std::size_t outputs = shape[0];
            const std::size_t inputs = to.size() / outputs;
            for (std::size_t input = 0; input < inputs; ++input) {
              const std::uint8_t* row =
                  &from.bytes[(input * part.count + part.index) * outputs * bytes];
              for (std::size_t output = 0; output < outputs; ++output) {
                std::copy_n(row + output * bytes, bytes,
                            &to.bytes[(output * inputs + input) * bytes]);
              }
            }
            return to;
          }};
}

Source with_room(const Source& past, const Shape& shape) {
  return {past.dtype, shape, [past, shape] {
            const Tensor from = to_dense(past.make(), past.dtype);
            Tensor to = Tensor::zeros(past.dtype, shape);
            const std::size_t runs = element_count(std::span(shape).first(shape.size() - 2));
            const std::size_t run_bytes = from.bytes.size() / runs;
            for (std::size_t run = 0; run < runs; ++run) {
              std::copy_n(from.bytes.data() + run * run_bytes, run_bytes,
                          to.bytes.data() + run * (to.bytes.size() / runs));
            }
            return to;
          }};
}

Centred centred(const Source& matrix) {
  const Source floats = converted(matrix, DType::kFp32);
  const auto mean = [floats, known = std::make_shared<std::vector<float>>()] {
    return known->empty() ? *known = mean_row(floats) : *known;
  };
  const Shape row{1, matrix.shape[1]};
  return {{DType::kFp32, row, [row, mean] { return Tensor::of(DType::kFp32, row, mean()); }},
          changed_by_row(floats, [mean](Values values) {
            const std::vector<float> common = mean();
            for (auto rest = std::get<Tensor>(values).as<float>(); !rest.empty();
                 rest = rest.subspan(common.size())) {
              std::ranges::transform(rest, common, rest.begin(), std::minus<>());
            }
            return values;
          })};
}

}  // namespace lacuna::language
