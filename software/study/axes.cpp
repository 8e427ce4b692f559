#include "software/study/axes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "models/arch/words.h"
#include "software/base/shipped.h"
#include "software/frontends/config.h"
#include "software/frontends/dtype_names.h"
#include "software/frontends/expansion/expand.h"
#include "software/frontends/load.h"
#include "software/frontends/workload_files.h"
#include "software/graph/prune.h"

namespace lacuna::study {
namespace {

namespace fs = std::filesystem;

std::map<std::string, const Parameter*> parameters_by_key(const Machine& machine) {
  std::map<std::string, const Parameter*> parameters;
  for (const Parameter* parameter : machine.parameters()) {
    parameters[parameter->key()] = parameter;
  }
  return parameters;
}

// Empty for a machine that works.
std::string why_unworkable(Machine& machine) {
  try {
    machine.resolve();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

// The value as the machine spells it. Some rules for one key, such as "a power of two", are checked
// only in resolve(); unlike those for a combination, they name no second key.
std::string checked_setting(const std::string& key, std::string_view text) {
  Machine machine;
  machine.set(key, text);
  const auto parameters = parameters_by_key(machine);
  std::string spelled = parameters.at(key)->text();
  const std::string why = why_unworkable(machine);
  const auto is_named = [&](const auto& entry) {
    return why.find(entry.first, key.size()) != std::string::npos;
  };
  if (why.starts_with(key + ": found") && std::ranges::none_of(parameters, is_named)) {
    throw InputError("{}", why);
  }
  return spelled;
}

std::string checked_option(const std::string& key, std::string_view text) {
  if (key == "seed") {
    return std::to_string(expect_count(text, key, 0, INT64_MAX));
  }
  if (key == "sparsity") {
    Sparsity::parse(text);
    return lower_case(text);
  }
  return std::string(name_of(parse_weight_dtype(text)));
}

// A prompt's file is relative to the sweep's, and is an input of its points.
AxisValue language_value(const LanguageOptions::Key& key, std::string_view text,
                         const fs::path& folder) {
  if (key.name == "tokens") {
    const fs::path file = fs::absolute(folder / text);
    return {.arguments = {key.flag() + "=" + file.string()}, .files = {file}};
  }
  const std::string spelled = LanguageOptions().set(key, text);
  return {.text = spelled, .arguments = {key.flag() + "=" + spelled}};
}

AxisValue setting_value(const std::vector<std::string>& keys, std::string_view text) {
  AxisValue value;
  for (const std::string& key : keys) {
    if (key.starts_with(kParameterAxis)) {
      value.arguments.push_back(
          fmt::format("{}{}={}", kParameterArgument, key.substr(kParameterAxis.size()), text));
      continue;
    }
    const bool hardware = key.find('.') != std::string::npos;
    value.text = hardware ? checked_setting(key, text) : checked_option(key, text);
    value.arguments.push_back(fmt::format("--{}{}={}", hardware ? "set=" : "", key, value.text));
  }
  return value;
}

bool declares_parameters(const fs::path& file, std::span<const std::string> settings) {
  try {
    const auto declared = expand_workload(Yaml::read(file), {}).parameters;
    return std::ranges::all_of(settings, [&](const std::string& setting) {
      return std::ranges::any_of(
          declared, [&](const auto& entry) { return setting.starts_with(entry.first + "="); });
    });
  } catch (const InputError&) {
    return false;
  }
}

// The first values of the parameters are one combination among others, which may fail as a point.
// So a workload will do if it has those parameters, and loads with their defaults.
void check_workload(const fs::path& file, LoadOptions options) {
  try {
    load_workload(file, options);
  } catch (const InputError&) {
    if (options.parameters.empty() || !declares_parameters(file, options.parameters)) {
      throw;
    }
    options.parameters.clear();
    load_workload(file, options);
  }
}

AxisValue workload_value(const fs::path& file, const LoadOptions& options) {
  check_workload(file, options);
  const fs::path path = fs::absolute(file);
  return {.arguments = {path},
          .files = options.parameters.empty() ? workload_files(path) : std::vector{path}};
}

// A file that cannot work alone may work with the axes.
AxisValue config_value(const fs::path& file) {
  Machine machine;
  try {
    configure(machine, file, {});
  } catch (const InputError& error) {
    if (error.what() != fmt::format("{}: {}", file.string(), why_unworkable(machine))) {
      throw;
    }
  }
  return {.arguments = {"--config=" + fs::absolute(file).string()}, .files = {fs::absolute(file)}};
}

class AxisReader {
 public:
  explicit AxisReader(fs::path folder) : folder_(std::move(folder)) {
    for (const LanguageOptions::Key& key : LanguageOptions::keys()) {
      known_.emplace_back(key.name);
    }
    const Machine machine;
    for (const auto& [key, parameter] : parameters_by_key(machine)) {
      known_.push_back(key);
    }
  }

  // Sections nest as in a configuration file.
  void read_settings(const Yaml& map, const std::string& prefix) {
    for (const auto& [name, list] : map.entries()) {
      if (list.is_map() && prefix.empty()) {
        read_settings(list, lower_case(name) + ".");
      } else {
        const std::vector<std::string> keys = keys_of(name, prefix, list);
        add(axes.end(), fmt::format("{}", fmt::join(keys, "+")), list,
            [&](const std::string& text) {
              const LanguageOptions::Key* key = LanguageOptions::find(keys[0]);
              return key != nullptr ? language_value(*key, trim(text), folder_)
                                    : setting_value(keys, trim(text));
            });
      }
    }
  }

  template <class Make>
  void add(std::vector<Axis>::iterator place, std::string name, const Yaml& list,
           const Make& make) {
    const std::vector<Yaml> items = list.items();
    points_ *= items.size();
    if (items.empty()) {
      list.fail("found no values, expected a list of at least one");
    }
    if (points_ > kMostPoints) {
      list.fail("found {} combinations so far, but the limit for a sweep is {} points", points_,
                kMostPoints);
    }
    Axis axis{std::move(name)};
    std::set<std::string> seen;
    for (const Yaml& item : items) {
      const std::string& text = item.text();
      AxisValue& value =
          axis.values.emplace_back(located(item.place(), [&] { return make(text); }));
      value.text = value.text.empty() ? text : value.text;
      if (!seen.insert(value.text).second) {
        item.fail("the value {} is repeated", excerpt(value.text));
      }
    }
    axes.insert(place, std::move(axis));
  }

  std::optional<std::string> first_value(std::string_view name) const {
    const auto axis = std::ranges::find(axes, name, &Axis::name);
    return axis == axes.end() ? std::nullopt : std::optional(axis->values.front().text);
  }

  std::vector<std::string> first_parameters() const {
    std::vector<std::string> arguments;
    for (const Axis& axis : axes) {
      std::ranges::copy(axis.values.front().arguments, std::back_inserter(arguments));
    }
    return parameters_among(arguments);
  }

  LanguageOptions first_language_options() const {
    LanguageOptions options;
    for (const LanguageOptions::Key& key : LanguageOptions::keys()) {
      if (const auto text = first_value(key.name)) {
        options.set(key, key.name == "tokens" ? (folder_ / *text).string() : *text);
      }
    }
    return options;
  }

  std::vector<Axis> axes;

 private:
  // Keys that are joined by '+' take each value together.
  std::vector<std::string> keys_of(std::string name, const std::string& prefix, const Yaml& list) {
    std::ranges::replace(name, '+', ' ');
    std::vector<std::string> keys = split_words(name);
    for (std::string& key : keys) {
      key.insert(0, prefix);
      const bool is_parameter = lower_case(key).starts_with(kParameterAxis);
      key = is_parameter ? key.replace(0, kParameterAxis.size(), kParameterAxis) : lower_case(key);
      if (!is_parameter && std::ranges::find(known_, key) == known_.end()) {
        list.fail(
            "unknown axis {}; {} (an axis is sparsity, dtype, seed, param.NAME, an option of a "
            "language model or a key of `lacuna config`)",
            excerpt(key), suggestion(key, known_));
      }
      if (!seen_.insert(key).second) {
        list.fail("the axis '{}' is repeated", key);
      }
      if (keys.size() > 1 && key.find('.') == std::string::npos) {
        list.fail("found '{}' beside another key, expected it as an axis of its own", key);
      }
    }
    if (keys.empty()) {
      list.fail("found an axis without a name");
    }
    return keys;
  }

  fs::path folder_;
  std::vector<std::string> known_{"sparsity", "dtype", "seed"};
  std::set<std::string> seen_;
  std::size_t points_ = 1;
};

}  // namespace

std::vector<std::string> parameters_among(std::span<const std::string> arguments) {
  std::vector<std::string> parameters;
  for (const std::string& argument : arguments) {
    if (argument.starts_with(kParameterArgument)) {
      parameters.push_back(argument.substr(kParameterArgument.size()));
    }
  }
  return parameters;
}

std::vector<Axis> read_axes(const Yaml& root, const fs::path& folder) {
  AxisReader reader(folder);
  if (const auto axes = root.find("axes")) {
    reader.read_settings(*axes, "");
  }
  if (const auto configs = root.find("config")) {
    reader.add(reader.axes.begin(), "config", *configs, [&](const std::string& name) {
      return config_value(own_or_shipped(name, "hardware", folder));
    });
  }
  const LoadOptions options{.seed = std::stoull(reader.first_value("seed").value_or("0")),
                            .dtype = reader.first_value("dtype"),
                            .sparsity = reader.first_value("sparsity"),
                            .parameters = reader.first_parameters(),
                            .language = reader.first_language_options()};
  reader.add(reader.axes.begin(), "workload", root.at("workloads"), [&](const std::string& name) {
    return workload_value(own_or_shipped(name, "workloads", folder), options);
  });
  return std::move(reader.axes);
}

}  // namespace lacuna::study
