#include "software/frontends/expected.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <charconv>

#include "models/arch/words.h"
#include "software/frontends/formats/formats.h"

namespace lacuna {
namespace {

// About five roundings to bf16.
constexpr double kDefaultFloatTolerance = 0.02;

TensorId find_expected_tensor(const std::string& name, const Yaml& entry,
                              const Workload& workload) {
  std::vector<std::string> names;
  for (TensorId tensor = 0; tensor < workload.tensors.size(); ++tensor) {
    if (workload.tensors[tensor].name == name) {
      return tensor;
    }
    names.push_back(workload.tensors[tensor].name);
  }
  entry.fail("unknown tensor {}; {}", excerpt(name), suggestion(name, names));
}

Expectation read_expectation(TensorId output, const Yaml& entry, const TensorSpec& spec) {
  Expectation expectation{output, {}, is_integer(spec.dtype) ? 0 : kDefaultFloatTolerance};
  if (entry.is_map()) {
    entry.allow_keys("file tolerance");
    if (const auto tolerance = entry.find("tolerance")) {
      expectation.tolerance = tolerance->real();
      if (!(expectation.tolerance >= 0)) {
        tolerance->reject("a number that is not negative");
      }
    }
  }
  const Yaml file = entry.is_map() ? entry.at("file") : entry;
  const std::filesystem::path path = file.path();
  expectation.values =
      constant_tensor(spec.name, located(file.place(), [&] { return open_npy(path); }));
  return expectation;
}

std::uint32_t read_checksum(const Yaml& field) {
  const std::string& text = field.text();
  const char* const end = text.data() + text.size();
  std::uint32_t checksum = 0;
  const auto [rest, error] = std::from_chars(text.data(), end, checksum, 16);
  if (error != std::errc{} || rest != end) {
    field.reject("a checksum of 8 hexadecimal digits");
  }
  return checksum;
}

bool has_sparse_tensor(const Yaml& root) {
  return std::ranges::any_of(root.entries_under("tensors"), [](const auto& named) {
    const Yaml& entry = named.second;
    return entry.find("prune") || entry.find("sparsity") || entry.find("nonzeros");
  });
}

}  // namespace

Expectations read_expectations(const Yaml& root, const Workload& workload) {
  Expectations expectations;
  for (const auto& [name, entry] : root.entries_under("expected")) {
    const TensorId output = find_expected_tensor(name, entry, workload);
    if (std::ranges::count(workload.outputs, output) == 0) {
      spdlog::warn("{}: it is not under 'outputs', so it is not compared", entry.place());
    }
    expectations.outputs.push_back(read_expectation(output, entry, workload.tensors[output]));
  }
  if (const auto inputs = root.find("expected_inputs")) {
    for (const auto& [name, field] : inputs->entries()) {
      expectations.input_checksums[name] = read_checksum(field);
    }
    expectations.pruned_since = has_sparse_tensor(root);
  }
  return expectations;
}

}  // namespace lacuna
