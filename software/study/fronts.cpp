#include "software/study/fronts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "software/analysis/energy.h"
#include "software/base/table.h"

namespace lacuna::study {
namespace {

// The first point that has the same inputs.
std::size_t inputs_of(const Sweep& sweep, std::size_t point) {
  Choices first_machine;
  for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
    if (const std::string& name = sweep.axes[axis].name;
        name == "config" ||
        (name.find('.') != std::string::npos && name.find(kParameterAxis) == std::string::npos)) {
      first_machine[axis] = 0;
    }
  }
  return sweep.moved(point, first_machine);
}

}  // namespace

std::vector<Score> scores_of(const Sweep& sweep, const Results& results,
                             std::optional<std::size_t> workload) {
  const std::size_t each = sweep.points() / sweep.axes[0].values.size();
  const std::size_t workloads = workload ? 1 : sweep.axes[0].values.size();
  const std::size_t first = workload.value_or(0) * each;
  std::vector<Score> scores;
  for (std::size_t point = first; point < first + each; ++point) {
    Score score{point, sweep.label(point, workloads == 1)};
    bool is_whole = true;
    for (std::size_t member = point; member < point + workloads * each; member += each) {
      const auto figure = [&](const char* column) {
        return results.number(member, column).value_or(0);
      };
      const double root = 1 / static_cast<double>(workloads);
      is_whole = is_whole && results.is_ok(member);
      score.cycles *= std::pow(figure("cycles"), root);
      score.seconds *= std::pow(figure("seconds"), root);
      score.energy_pj *= std::pow(figure("energy_pj"), root);
      score.area_mm2 = figure("area_mm2");
      score.power_mw = std::max(score.power_mw, figure("power_mw"));
    }
    if (is_whole) {
      scores.push_back(std::move(score));
    }
  }
  return scores;
}

std::vector<Score> front_of(std::vector<Score> scores, double Score::*cost) {
  std::ranges::stable_sort(
      scores, {}, [&](const Score& score) { return std::pair(score.cycles, score.*cost); });
  std::vector<Score> front;
  for (Score& score : scores) {
    if (front.empty() || score.*cost < front.back().*cost) {
      front.push_back(std::move(score));
    }
  }
  return front;
}

std::vector<std::size_t> points_on_fronts(const Sweep& sweep, const Results& results,
                                          std::size_t workload) {
  std::set<std::pair<double, std::size_t>> found;
  for (const auto cost : {&Score::area_mm2, &Score::energy_pj}) {
    for (const Score& score : front_of(scores_of(sweep, results, workload), cost)) {
      found.emplace(score.cycles, score.point);
    }
  }
  std::vector<std::size_t> points(found.size());
  std::ranges::transform(found, points.begin(), [](const auto& entry) { return entry.second; });
  return points;
}

std::vector<std::string> best_points(const Sweep& sweep, const Results& results) {
  std::vector<Score> scores = scores_of(sweep, results, std::nullopt);
  std::ranges::stable_sort(scores, {}, [](const Score& score) {
    return std::tuple(score.seconds, score.area_mm2, score.energy_pj);
  });
  std::map<std::size_t, Score> best;
  for (const Score& score : scores) {
    if (score.power_mw <= sweep.constraints.power_mw.value_or(INFINITY)) {
      best.try_emplace(inputs_of(sweep, score.point), score);
    }
  }
  const std::string heading = fmt::format(
      "Best{}{}", sweep.constraints.any() ? " under the constraints" : "",
      sweep.axes[0].values.size() > 1 ? ", over the geometric mean of the workloads" : "");
  std::vector<std::string> sentences;
  sentences.reserve(best.size());
  for (const auto& [inputs, score] : best) {
    sentences.push_back(fmt::format("{}: {}, with {} cycles, {:.2f} mm2 and {}", heading,
                                    score.label.empty() ? "the only machine" : score.label,
                                    with_commas(std::llround(score.cycles)), score.area_mm2,
                                    joules(score.energy_pj)));
  }
  if (sentences.empty() && sweep.constraints.any()) {
    sentences.emplace_back("No machine meets the constraints and runs every workload");
  }
  return sentences;
}

}  // namespace lacuna::study
