#include "software/frontends/config.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

#include "models/arch/words.h"
#include "software/base/input_file.h"
#include "software/base/limits.h"
#include "software/base/yaml.h"
#include "software/frontends/scale_sim_config.h"

namespace lacuna {
namespace {

constexpr int kConfigVersion = 1;

class ConfigReader {
 public:
  ConfigReader(Machine& machine, const std::filesystem::path& file)
      : machine_(machine), file_(file.string()) {}

  void read(const Yaml& map, const std::string& prefix) {
    for (const auto& [name, value] : map.entries()) {
      const std::string key = prefix + lower_case(name);
      if (value.is_map()) {
        read(value, key + ".");
      } else if (key != "version" && !(value.is_null() && is_section(key))) {
        set(key, value);
      }
    }
  }

 private:
  bool is_section(const std::string& key) const {
    return std::ranges::any_of(machine_.sections(),
                               [&](const Section* section) { return section->prefix() == key; });
  }

  void set(const std::string& key, const Yaml& value) {
    if (is_section(key)) {
      value.reject("the keys of this section, as in 'key: value'");
    }
    if (!seen_.insert(key).second) {
      value.fail("the key '{}' is repeated", key);
    }
    const std::string_view text = trim(value.text());
    located(fmt::format("{}:{}", file_, value.line()), [&] { machine_.set(key, text); });
  }

  Machine& machine_;
  std::string file_;
  std::set<std::string> seen_;
};

void apply_file(Machine& machine, const std::filesystem::path& file) {
  const std::string text = read_file(file, limits::kDocumentBytes);
  if (const Lines lines(text, file.string()); is_scale_sim_config(lines)) {
    return apply_scale_sim_config(machine, lines, file.string());
  }
  const Yaml root = Yaml::parse(text, file.string());
  if (root.is_null()) {
    spdlog::warn("{}: found no key, so the machine is the default one", file.string());
  }
  root.check_version(kConfigVersion);
  ConfigReader(machine, file).read(root, "");
}

void apply_setting(Machine& machine, std::string_view setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) {
    throw InputError("found {}, expected KEY=VALUE", excerpt(setting));
  }
  machine.set(trim(setting.substr(0, equals)), trim(setting.substr(equals + 1)));
}

std::string config_line(const Parameter& parameter, const Section& section) {
  std::string value = parameter.text();
  if (value.empty() || value.find_first_of("#:,[]{}&*!|>'\"%@` ") != std::string::npos) {
    value = fmt::format("{:?}", value);
  }
  const std::string name = parameter.key().substr(section.prefix().size() + 1);
  const std::string unit = parameter.unit().empty() ? "" : ", in " + parameter.unit();
  return fmt::format("  {:<26} # {} ({}{})\n", name + ": " + value, parameter.description(),
                     parameter.allowed(), unit);
}

}  // namespace

void configure(Machine& machine, const std::optional<std::filesystem::path>& file,
               std::span<const std::string> settings) {
  if (file) {
    apply_file(machine, *file);
  }
  for (const std::string& setting : settings) {
    located("--set", [&] { apply_setting(machine, setting); });
  }
  if (file) {
    located(file->string() + (settings.empty() ? "" : " with --set"), [&] { machine.resolve(); });
  } else {
    machine.resolve();
  }
}

void set_parameters(Machine& machine, const Yaml& map, const std::filesystem::path& file) {
  ConfigReader(machine, file).read(map, "");
}

std::string config_yaml(const Machine& machine) {
  std::string text = fmt::format("version: {}\n", kConfigVersion);
  for (const Section* section : machine.sections()) {
    text += fmt::format("\n{}:\n", section->prefix());
    for (const Parameter* parameter : section->parameters()) {
      text += config_line(*parameter, *section);
    }
  }
  return text;
}

}  // namespace lacuna
