#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "software/compiler/kernels/formula.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/kernels/lane_tasks.h"

// A row's halves a and b become a [cos, sin] + b [-sin, cos], with the angles from a table.
namespace lacuna::compiler {
namespace {

double frequency_of(const work::Rope& rope, double exponent) {
  const double plain = std::pow(rope.theta, -exponent);
  const auto& [factor, low, high, original] = rope.scaling;
  const double turns = static_cast<double>(original) * plain / (2 * std::numbers::pi);
  const double kept = original == 0 ? 0 : std::clamp((turns - low) / (high - low), 0.0, 1.0);
  return std::lerp(plain / factor, plain, kept);
}

// For each position: -sin, cos and sin of each pair's angle.
Array angle_table(const work::Rope& rope, std::size_t count, std::size_t pairs, Planner& planner) {
  const auto& [factor, low, high, original] = rope.scaling;
  const std::string name = fmt::format("rope {} {} {} {} {} {} {} {}", rope.position, count, pairs,
                                       rope.theta, factor, low, high, original);
  return planner.shared_constant(name, [&] {
    Tensor table = Tensor::zeros(DType::kFp32, {count, 3, pairs});
    for (std::size_t pair = 0; pair < pairs; ++pair) {
      const double frequency =
          frequency_of(rope, static_cast<double>(pair) / static_cast<double>(pairs));
      for (std::size_t row = 0; row < count; ++row) {
        const double angle = static_cast<double>(rope.position + row) * frequency;
        float* const entry = &table.as<float>()[row * 3 * pairs + pair];
        entry[pairs] = static_cast<float>(std::cos(angle));
        entry[2 * pairs] = static_cast<float>(std::sin(angle));
        entry[0] = -entry[2 * pairs];
      }
    }
    return table;
  });
}

}  // namespace

void plan(const work::Rope& rope, Planner& planner) {
  constexpr std::size_t kBytesInFlight = 40;
  Shape shape = planner.output().shape();
  const std::size_t last = shape.size() - 1;
  const std::size_t pairs = shape[last] / 2;
  shape[last] = 2;
  shape.push_back(pairs);
  Axes order = planner.output().view.order();
  std::erase(order, last);
  order.insert(order.end(), {last, last + 1});

  const auto in_halves = [&](Array array) {
    array.view = array.view.reshaped(shape)->permuted(order);
    return array;
  };
  const Array input = in_halves(planner.input(0));
  const Array output = in_halves(planner.output());
  const Array table = angle_table(rope, shape[last - 1], pairs, planner);
  const auto factors = [&](std::size_t first) {
    const Strided two = table.view.part({{0, first, 0}, {shape[last - 1], 2, pairs}});
    return Array{table.dtype, two.broadcast(shape).permuted(order), table.buffer};
  };
  const Array of_first = factors(1);
  const Array of_second = factors(0);
  Formula formula(4);
  mul_add(formula[0], formula[1], formula[2] * formula[3]);
  const SharedProgram program = formula.program();

  const Shape space(output.shape().begin(), output.shape().end() - 2);
  const std::size_t elements =
      planner.choose("elements", tile_elements(planner, kBytesInFlight), output.view.elements());
  planner.count_on(elements * kBytesInFlight);
  planner.mapping().loop_order = "rows";
  for (const Part& rows : cut(space, tile_shape(space, elements / pairs / 2, Box::kAxes - 2))) {
    for (const Part& some : cut({pairs}, {ceil_div(elements, 2)})) {
      const auto tile = [&](const Array& array, std::size_t half, std::size_t halves) {
        return planner.tile(array, rows.with(half, halves).with(some.first[0], some.count[0]),
                            Form::kRows);
      };
      planner.add(vector_task(
          planner, program,
          {tile(input, 0, 1), tile(of_first, 0, 2), tile(input, 1, 1), tile(of_second, 0, 2)},
          tile(output, 0, 2)));
    }
  }
}

}  // namespace lacuna::compiler
