#include "software/frontends/language/config_keys.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>

#include "models/arch/words.h"

namespace lacuna::language {
namespace {

// Parts of the names that other architectures, and code that comes with a model, give to settings
// of the arithmetic.
constexpr std::string_view kArithmeticWords =
    "rope rotary alibi position attn attention head qk kv window sliding layer norm scal "
    "multiplier "
    "logit clip cap bias residual parallel mlp ffn glu activation hidden embed expert moe rout "
    "quant compress spars lora encoder causal auto_map";

constexpr std::array<std::string_view, 4> kNullableCounts{"num_key_value_heads", "head_dim",
                                                          "n_inner", "sliding_window"};

bool is_switched_off(const Yaml& value) {
  if (value.is_null() || value.is_list() || value.is_map()) {
    return value.is_map() ? value.entries().empty() : value.items().empty();
  }
  return value.text().empty() || parse_real(value.text()) == 0.0 ||
         lower_case(value.text()) == "false";
}

}  // namespace

std::optional<Yaml> ConfigKeys::find(std::string_view spellings) {
  ignore(spellings);
  for (const std::string& key : split_words(spellings)) {
    if (auto value = map_.find(key)) {
      return value;
    }
  }
  return std::nullopt;
}

bool ConfigKeys::is_null(std::string_view key) const {
  return std::ranges::any_of(map_.entries(), [&](const auto& entry) {
    return lower_case(entry.first) == key && entry.second.is_null();
  });
}

std::size_t ConfigKeys::count(std::string_view spellings, std::size_t otherwise, std::size_t most,
                              std::size_t least) {
  const auto value = find(spellings);
  for (const std::string& key : split_words(spellings)) {
    if (!value && is_null(key) && std::ranges::count(kNullableCounts, key) == 0) {
      map_.fail("{} is null, expected a whole number", key);
    }
  }
  return value ? value->whole(least, most) : otherwise;
}

double ConfigKeys::positive(std::string_view spellings, std::optional<double> otherwise) {
  const auto value = find(spellings);
  if (!value && !otherwise) {
    map_.fail("'{}' is missing", spellings);
  }
  if (value && value->finite() <= 0) {
    value->reject("a number above 0");
  }
  return value ? value->finite() : *otherwise;
}

bool ConfigKeys::flag(std::string_view spellings, bool otherwise) {
  const auto value = find(spellings);
  return value ? value->flag() : otherwise;
}

void ConfigKeys::ignore(std::string_view keys) {
  for (std::string& key : split_words(keys)) {
    known_.insert(std::move(key));
  }
}

void ConfigKeys::judge_the_rest(std::string_view model_type, bool all_matter) const {
  for (const auto& [spelled, value] : map_.entries()) {
    const std::string key = lower_case(spelled);
    if (known_.contains(key) || key.starts_with('_') || is_switched_off(value)) {
      continue;
    }
    const auto is_in_key = [&](const std::string& word) {
      return key.find(word) != std::string::npos;
    };
    if (all_matter || std::ranges::any_of(split_words(kArithmeticWords), is_in_key)) {
      value.fail("the key {} would change the result, and is not handled for the model_type '{}'{}",
                 excerpt(spelled), model_type,
                 is_in_key("quant") ? "; give the model as it was before, and --dtype" : "");
    }
    spdlog::warn("{}: the key {} is unknown, and is ignored", value.place(), excerpt(spelled));
  }
}

}  // namespace lacuna::language
