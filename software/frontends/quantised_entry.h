#pragma once

#include <functional>
#include <optional>
#include <string>

#include "software/base/yaml.h"
#include "software/graph/quantise.h"

// A tensor's `quantize` and `dequantize`. `by_columns` is what a missing `axis` means.
namespace lacuna {

// `field` is a map, or just a type.
TensorSpec read_quantize(const std::string& name, const Yaml& field, Source floats,
                         bool by_columns);

// Gives the values of the entry under a key.
using EntryReader = std::function<Source(const std::string& key, const Yaml& entry)>;

TensorSpec read_dequantize(const std::string& name, const Yaml& field, Source codes,
                           const std::optional<Sparsity>& prune, bool by_columns,
                           const EntryReader& read_entry);

}  // namespace lacuna
