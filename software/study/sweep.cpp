#include "software/study/sweep.h"

#include <algorithm>

namespace lacuna::study {
namespace {

constexpr std::string_view kTimingOnlyArgument = "--timing-only";

}  // namespace

std::size_t Sweep::stride(std::size_t axis) const {
  std::size_t points = 1;
  while (++axis < axes.size()) {
    points *= axes[axis].values.size();
  }
  return points;
}

void Sweep::make_timing_only() {
  if (!is_timing_only()) {
    arguments.emplace_back(kTimingOnlyArgument);
  }
}

bool Sweep::is_timing_only() const {
  return std::ranges::find(arguments, kTimingOnlyArgument) != arguments.end();
}

std::size_t Sweep::moved(std::size_t point, const Choices& choices) const {
  for (const auto& [axis, wanted] : choices) {
    point = point - choice(point, axis) * stride(axis) + wanted * stride(axis);
  }
  return point;
}

std::string Sweep::label(std::size_t point, bool with_workload) const {
  std::string text =
      with_workload && (axes[0].values.size() > 1 || points() == 1) ? value(point, 0).text : "";
  for (std::size_t axis = 1; axis < axes.size(); ++axis) {
    if (axes[axis].values.size() > 1) {
      text += (text.empty() ? "" : ", ") + axes[axis].name + "=" + value(point, axis).text;
    }
  }
  return text;
}

}  // namespace lacuna::study
