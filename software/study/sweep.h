#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lacuna::study {

constexpr std::size_t kMostPoints = 20'000;

// How the axis of a workload's parameter begins, and how its argument does.
constexpr std::string_view kParameterAxis = "param.";
constexpr std::string_view kParameterArgument = "--param=";

constexpr std::string_view kTimingOnlyNote =
    "Timing only: no value was computed or checked. The cycles are exact, and the energy is an "
    "upper limit where results.csv lists assumed_counters.";

struct AxisValue {
  std::string text;
  std::vector<std::string> arguments;        // That give it to `lacuna run`.
  std::vector<std::filesystem::path> files;  // That a run reads because of it.
};

// The workloads and the configuration files are axes too.
struct Axis {
  std::string name;
  std::vector<AxisValue> values;
};

// For some of the axes, one value each.
using Choices = std::map<std::size_t, std::size_t>;

// A column of results.csv, or the ratio of two.
struct Curve {
  std::string label;
  std::string numerator;
  std::string denominator;
};

struct Plot {
  std::string title;
  std::size_t x = 0;
  std::vector<Curve> y;
  std::vector<std::size_t> lines;  // The axes whose values have a line each.
  Choices where;
};

struct Constraints {
  bool any() const { return area_mm2 || power_mw || meets_clock; }

  // A point that breaks one of these two is not run.
  std::optional<double> area_mm2;
  bool meets_clock = false;

  std::optional<double> power_mw;  // One that breaks this has run, but is not the best.
};

// A point is a number below points(). The last axis changes fastest.
struct Sweep {
  std::size_t points() const { return stride(0) * axes.front().values.size(); }
  std::size_t choice(std::size_t point, std::size_t axis) const {
    return point / stride(axis) % axes[axis].values.size();
  }
  const AxisValue& value(std::size_t point, std::size_t axis) const {
    return axes[axis].values[choice(point, axis)];
  }

  // The point that differs from `point` only by `choices`.
  std::size_t moved(std::size_t point, const Choices& choices) const;

  // "net.csv, mac.fill=half": what tells a point from the others.
  std::string label(std::size_t point, bool with_workload = true) const;

  void make_timing_only();
  bool is_timing_only() const;

  std::string name;
  std::vector<Axis> axes;              // The workloads are the first.
  std::vector<std::string> arguments;  // For every run.
  Choices baseline;
  Constraints constraints;
  std::vector<Plot> plots;

 private:
  std::size_t stride(std::size_t axis) const;
};

// Checks every axis, value, workload and configuration file. Throws an InputError.
// The files that it names are beside it, or else in `folder`.
Sweep read_sweep(const std::filesystem::path& file,
                 const std::optional<std::filesystem::path>& folder = {});

}  // namespace lacuna::study
