#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "software/study/screen.h"
#include "software/study/sweep_folder.h"

namespace lacuna::study {

constexpr std::string_view kExtrapolationNote =
    "Points with `layers` simulate only some of a model's blocks. The figures and the ranking are "
    "of those, and only what is labelled extrapolated is of the whole model.";

// What the points of a sweep gave: a row for each, in order.
class Results {
 public:
  Results(const Sweep& sweep, std::span<const PointTask> tasks, const Skips& skips,
          const Launch& launch);

  const SweepIndex& index() const { return index_; }
  const std::vector<std::string>& columns() const { return columns_; }

  bool is_ok(std::size_t point) const { return index_.points[point].outcome.status == "ok"; }
  bool extrapolates() const;  // Whether a point left out blocks of a language model.
  std::size_t count(std::string_view status) const;
  std::vector<std::size_t> failures() const;  // A point that was skipped is none.

  // Empty where the point has none. A point that is not ok has no numbers.
  std::string text(std::size_t point, const std::string& column) const;
  std::optional<double> number(std::size_t point, const std::string& column) const;

  void write_csv(std::ostream& out) const;
  void write_layers_csv(std::ostream& out) const;

 private:
  std::size_t place_of(const std::string& column);
  void set(std::size_t point, const std::string& column, std::string text);
  void add_figures(std::size_t point, const RunStats& stats);
  void add_speedups(const Sweep& sweep);

  std::filesystem::path out_;
  SweepIndex index_;
  std::vector<std::string> columns_;
  std::map<std::string, std::size_t> places_;
  std::vector<std::vector<std::string>> rows_;
};

void write_sweep_report(std::ostream& out, const Sweep& sweep, const Results& results);

}  // namespace lacuna::study
