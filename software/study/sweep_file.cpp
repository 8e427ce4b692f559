#include <algorithm>

#include "models/arch/words.h"
#include "software/base/text_file.h"
#include "software/study/axes.h"
#include "software/study/sweep.h"

namespace lacuna::study {
namespace {

constexpr int kSweepFileVersion = 1;

std::size_t axis_named(const Sweep& sweep, std::string name, const Yaml& place) {
  std::erase(name, ' ');
  std::vector<std::string> names;
  for (const Axis& axis : sweep.axes) {
    if (axis.name == name || axis.name == lower_case(name)) {
      return names.size();
    }
    names.push_back(axis.name);
  }
  place.fail("found {}, which is not an axis of this sweep; {}", excerpt(name),
             suggestion(name, names));
}

std::size_t value_named(const Axis& axis, const Yaml& field) {
  const auto found = std::ranges::find_if(axis.values, [&](const AxisValue& value) {
    return value.text == field.text() || value.text == lower_case(field.text()) ||
           (field.is_number() && parse_real(value.text) == field.real());
  });
  if (found == axis.values.end()) {
    field.reject(fmt::format("one of the values of the axis '{}'", axis.name));
  }
  return found - axis.values.begin();
}

Choices read_choices(const Sweep& sweep, const std::optional<Yaml>& map) {
  Choices choices;
  if (map) {
    for (const auto& [name, field] : map->entries()) {
      const std::size_t axis = axis_named(sweep, name, field);
      choices[axis] = value_named(sweep.axes[axis], field);
    }
  }
  return choices;
}

Constraints read_constraints(const Yaml& map) {
  map.allow_keys("area_mm2 meets_clock power_mw");
  const auto limit = [&](std::string_view key) -> std::optional<double> {
    const auto field = map.find(key);
    if (field && field->finite() <= 0) {
      field->reject("a limit above 0");
    }
    return field ? std::optional(field->finite()) : std::nullopt;
  };
  const auto clock = map.find("meets_clock");
  return {limit("area_mm2"), clock && clock->flag(), limit("power_mw")};
}

Curve read_curve(const std::string& label, const Yaml& field) {
  const std::string text = lower_case(field.text());
  const std::size_t slash = text.find('/');
  return {label, std::string(trim(text.substr(0, slash))),
          slash == std::string::npos ? "" : std::string(trim(text.substr(slash + 1)))};
}

std::vector<Curve> read_curves(const Yaml& field) {
  std::vector<Curve> curves;
  if (field.is_map()) {
    for (const auto& [label, column] : field.entries()) {
      curves.push_back(read_curve(label, column));
    }
  } else {
    for (const Yaml& column : field.items()) {
      curves.push_back(read_curve(column.text(), column));
    }
  }
  if (curves.empty()) {
    field.reject("at least one column of results.csv");
  }
  return curves;
}

Plot read_plot(const Sweep& sweep, const Yaml& entry) {
  entry.allow_keys("title x y lines where");
  const auto axis = [&](const Yaml& name) { return axis_named(sweep, name.text(), name); };
  Plot plot{.x = axis(entry.at("x")),
            .y = read_curves(entry.at("y")),
            .where = read_choices(sweep, entry.find("where"))};
  const auto title = entry.find("title");
  plot.title = title ? title->text() : plot.y.front().label + " by " + sweep.axes[plot.x].name;
  if (const auto lines = entry.find("lines")) {
    std::ranges::transform(lines->items(), std::back_inserter(plot.lines), axis);
  }
  Choices used = plot.where;
  for (const std::size_t line : plot.lines) {
    used[line] = 0;
  }
  used[plot.x] = 0;
  if (used.size() != plot.where.size() + plot.lines.size() + 1) {
    entry.fail("found an axis twice, expected it in only one of 'x', 'lines' and 'where'");
  }
  return plot;
}

}  // namespace

Sweep read_sweep(const std::filesystem::path& file,
                 const std::optional<std::filesystem::path>& folder) {
  const Yaml root = Yaml::read(file);
  root.check_version(kSweepFileVersion);
  root.allow_keys(
      "version name workloads config axes max_cycles timing_only baseline constraints plots");
  Sweep sweep;
  const auto name = root.find("name");
  sweep.name = name ? name->text() : unpacked_name(file).stem().string();
  sweep.axes = read_axes(root, folder.value_or(file.parent_path()));
  if (const auto cycles = root.find("max_cycles")) {
    sweep.arguments.push_back(fmt::format("--max-cycles={}", cycles->whole(1, INT64_MAX)));
  }
  if (const auto timing_only = root.find("timing_only"); timing_only && timing_only->flag()) {
    sweep.make_timing_only();
  }
  sweep.baseline = read_choices(sweep, root.find("baseline"));
  if (const auto constraints = root.find("constraints")) {
    sweep.constraints = read_constraints(*constraints);
  }
  if (const auto plots = root.find("plots")) {
    for (const Yaml& entry : plots->items()) {
      sweep.plots.push_back(read_plot(sweep, entry));
    }
  }
  return sweep;
}

}  // namespace lacuna::study
