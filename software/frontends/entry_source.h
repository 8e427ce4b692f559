#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "models/arch/random.h"
#include "software/base/yaml.h"
#include "software/frontends/formats/safetensors.h"
#include "software/frontends/formats/safetensors_index.h"
#include "software/graph/prune.h"
#include "software/graph/source.h"

// Where the values of an entry under `tensors` come from: a file, a list, a step or a seed.
namespace lacuna {

// Many tensors come from one file, whose header is read once.
class OpenSafetensors {
 public:
  Source open(std::filesystem::path path, const std::optional<std::string>& key);

 private:
  std::map<std::filesystem::path, SafetensorsIndex> indices_;
  std::map<std::filesystem::path, SafetensorsFile> files_;
};

// Before the entry's `prune`, `scale` and quantisation.
Source entry_source(const Yaml& entry, const Random& random, OpenSafetensors& open);

// A microscaling format is no type of single values: without scales of its own, it quantises.
bool is_quantised_by_dtype(const Yaml& entry);

DType entry_dtype(const Yaml& entry, DType otherwise);
Sparsity entry_sparsity(const Yaml& field);

// Values pass through a double, which holds 53 bits.
std::int64_t largest_integer(DType dtype);
std::int64_t least_integer(DType dtype);

// Throws an InputError if the entry has one of `keys`, which do not apply to its `kind`.
void refuse_keys(const Yaml& entry, std::string_view keys, std::string_view kind);

}  // namespace lacuna
