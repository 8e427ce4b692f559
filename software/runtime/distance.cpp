#include "software/runtime/distance.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <variant>

#include "models/arch/fit_design.h"
#include "software/graph/exact_integers.h"

namespace lacuna {
namespace {

constexpr double kLeastMaskFill = 1e30;
constexpr double kInfinitelyFar = std::numeric_limits<double>::infinity();

double measure_of(std::span<const double> expected) {
  double largest = 0;
  for (const double value : expected) {
    largest = std::abs(value) < kLeastMaskFill ? std::max(largest, std::abs(value)) : largest;
  }
  return largest > 0 ? largest : 1;
}

double element_distance(double found, double expected, double measure) {
  if (found == expected || (std::isnan(found) && std::isnan(expected))) {
    return 0;
  }
  if (!std::isfinite(found) || !std::isfinite(expected)) {
    return kInfinitelyFar;
  }
  return std::abs(found - expected) / std::max(measure, std::abs(expected));
}

// The CRC-32 of the extents and then the values, all as fp64.
std::uint32_t checksum_of(const Tensor& tensor) {
  const std::vector<double> extents(tensor.shape.begin(), tensor.shape.end());
  uLong checksum = 0;
  for (const Tensor& part :
       {Tensor::of(DType::kFp64, {extents.size()}, extents), convert(tensor, DType::kFp64)}) {
    if (!part.bytes.empty()) {  // A null buffer would start the checksum anew.
      checksum = crc32_z(checksum, part.bytes.data(), part.bytes.size());
    }
  }
  return checksum;
}

bool takes_exponentials(const Layer& layer) {
  return std::holds_alternative<op::Activation>(layer.op) ||
         std::holds_alternative<op::Softmax>(layer.op) ||
         std::holds_alternative<op::Attention>(layer.op);
}

}  // namespace

Distance distance_from(const Expectation& expectation, const TensorSpec& output,
                       const Tensor& values) {
  Distance result{output.name, 0, expectation.tolerance};
  if (expectation.values.shape != values.shape) {
    result.distance = kInfinitelyFar;
    result.worst = fmt::format("its shape is {}, expected {}", describe(values.shape),
                               describe(expectation.values.shape));
    return result;
  }
  const Tensor wide_found = convert(values, DType::kFp64);
  const Tensor wide_expected = convert(*expectation.values.constant->dense(), DType::kFp64);
  expectation.values.constant->release();
  const auto found = wide_found.as<double>();
  const auto expected = wide_expected.as<double>();
  const double measure = measure_of(expected);
  std::size_t worst = 0;
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (const double distance = element_distance(found[i], expected[i], measure);
        distance > result.distance) {
      result.distance = distance;
      worst = i;
    }
  }
  if (result.distance > 0) {
    result.worst = fmt::format("{} is {:.10g}, expected {:.10g}", name_of_element(output, worst),
                               found[worst], expected[worst]);
  }
  return result;
}

std::optional<std::string> reason_to_differ(const Workload& workload, const Machine& machine) {
  if (workload.expected.weights_changed) {
    return "--sparsity or --dtype changed the weights";
  }
  if (workload.expected.pruned_since) {
    return "weights were pruned since the import";
  }
  for (const auto& [name, checksum] : workload.expected.input_checksums) {
    const auto input = std::ranges::find(workload.tensors, name, &TensorSpec::name);
    if (input == workload.tensors.end() || !input->constant ||
        checksum_of(*input->constant->dense()) != checksum) {
      return fmt::format("the input '{}' was changed since the import", name);
    }
  }
  if (std::ranges::any_of(workload.layers, takes_exponentials) &&
      fit_accuracy(machine.fit).worst_relative_error > std::numeric_limits<float>::epsilon()) {
    return "this machine's exponential is coarser than 1 ULP";
  }
  return std::nullopt;
}

}  // namespace lacuna
