#include <iostream>
#include <nlohmann/json.hpp>

#include "software/cli/commands.h"
#include "software/frontends/declared_fields.h"
#include "software/frontends/operators/reader.h"
#include "software/frontends/tensor_entry.h"

namespace lacuna {
namespace {

using Description = nlohmann::ordered_json;

constexpr int kDescriptionVersion = 1;

Description describe_fields(const std::vector<DeclaredField>& fields) {
  Description described = Description::object();
  for (const DeclaredField& field : fields) {
    described[field.name] = {{"type", field.type}, {"required", field.required}};
  }
  return described;
}

Description describe_operators() {
  Description described;
  for (const OperatorKind& kind : operator_kinds()) {
    described[std::string(kind.name)] = {
        {"operands", describe_fields(declared_operands(kind.operands))},
        {"settings", describe_fields(declared_settings(kind.settings))},
        {"takes_numbers", kind.takes_numbers}};
  }
  return described;
}

Description describe_hardware() {
  Machine machine;
  machine.resolve();
  Description described;
  for (const Parameter* parameter : machine.parameters()) {
    const bool is_word = parameter->kind() == Parameter::Kind::kWord;
    described[parameter->key()] = {{"default", is_word ? Description(parameter->text())
                                                       : Description::parse(parameter->text())},
                                   {"allowed", parameter->allowed()},
                                   {"unit", parameter->unit()},
                                   {"description", parameter->description()}};
  }
  return described;
}

Description describe_options(const CLI::App& command) {
  Description described;
  for (const CLI::Option* option : command.get_options()) {
    if (!option->get_lnames().empty() && option != command.get_help_ptr()) {
      described[option->get_lnames().front()] = {{"value", option->get_type_name()},
                                                 {"flag", option->get_expected_max() == 0},
                                                 {"repeats", option->get_expected_max() > 1},
                                                 {"description", option->get_description()}};
    }
  }
  return described;
}

}  // namespace

Command declare_describe(CLI::App& command) {
  return [program = command.get_parent()] {
    const Description description{
        {"version", kDescriptionVersion},
        {"operators", describe_operators()},
        {"tensor_keys", describe_fields(declared_settings(tensor_keys()))},
        {"parameters", describe_hardware()},
        {"run_options", describe_options(*program->get_subcommand("run"))}};
    std::cout << description.dump(2) << '\n';
    return 0;
  };
}

}  // namespace lacuna
