#include "software/frontends/language/options.h"

#include <algorithm>
#include <array>

#include "software/base/limits.h"
#include "software/base/text.h"
#include "software/frontends/dtype_names.h"

namespace lacuna {
namespace {

DType parse_cache_dtype(std::string_view text, const std::string& flag) {
  constexpr std::array kTypes{DType::kBf16,    DType::kFp16,    DType::kFp32,
                              DType::kFp8E4m3, DType::kFp8E5m2, DType::kInt8};
  const auto dtype = parse_dtype(text);
  if (!dtype || std::ranges::count(kTypes, *dtype) == 0) {
    throw InputError("{}: found {}, expected bf16, fp16, fp32, fp8_e4m3, fp8_e5m2 or int8", flag,
                     excerpt(text));
  }
  return *dtype;
}

}  // namespace

std::string LanguageOptions::Key::flag() const {
  std::string text = "--" + std::string(name);
  std::ranges::replace(text, '_', '-');
  return text;
}

std::span<const LanguageOptions::Key> LanguageOptions::keys() {
  static constexpr auto kKeys = std::to_array<Key>({
      {"tokens", "FILE", "The prompt: a .npy file of token numbers, [tokens] or [batch, tokens]"},
      {"prefill", "N", "A prompt of so many seeded tokens"},
      {"context", "N", "Start from a seeded cache of so many tokens (0)"},
      {"decode", "N", "Generate so many tokens, of which a prompt gives the first (1)"},
      {"batch", "N", "Sequences that run side by side (1)"},
      {"layers", "N", "Simulate so many of the identical blocks, and extrapolate to the others"},
      {"cache_dtype", "TYPE", "Of the key-value cache (bf16)"},
  });
  return kKeys;
}

const LanguageOptions::Key* LanguageOptions::find(std::string_view name) {
  const auto found = std::ranges::find(keys(), name, &Key::name);
  return found == keys().end() ? nullptr : &*found;
}

std::string LanguageOptions::set(const Key& key, std::string_view text) {
  first_given = first_given != nullptr ? first_given : &key;
  if (key.name == "tokens") {
    return tokens.emplace(text).string();
  }
  if (key.name == "cache_dtype") {
    return std::string(name_of(cache_dtype.emplace(parse_cache_dtype(text, key.flag()))));
  }
  const auto count = [&](std::optional<std::size_t>& value, std::size_t least) {
    return std::to_string(value.emplace(expect_count(text, key.flag(), least, limits::kTokens)));
  };
  if (key.name == "batch" || key.name == "layers") {
    return count(key.name == "batch" ? batch : layers, 1);
  }
  return count(key.name == "prefill" ? prefill : key.name == "context" ? context : decode, 0);
}

}  // namespace lacuna
