#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "models/arch/numbers.h"

namespace lacuna {

// What a language model is asked to do.
struct LanguageOptions {
  struct Key {
    std::string flag() const;  // "--cache-dtype"

    std::string_view name;  // As a sweep's axis: "cache_dtype".
    std::string_view value;
    std::string_view description;
  };

  static std::span<const Key> keys();
  static const Key* find(std::string_view name);  // Null if there is none.

  // Returns the value in its usual spelling. Throws an InputError.
  std::string set(const Key& key, std::string_view text);

  std::optional<std::filesystem::path> tokens;
  std::optional<std::size_t> prefill;
  std::optional<std::size_t> context;
  std::optional<std::size_t> decode;
  std::optional<std::size_t> batch;
  std::optional<std::size_t> layers;
  std::optional<DType> cache_dtype;
  const Key* first_given = nullptr;
};

}  // namespace lacuna
