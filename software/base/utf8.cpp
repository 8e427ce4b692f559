#include "software/base/utf8.h"

#include <nlohmann/json.hpp>

namespace lacuna {

std::string valid_utf8(std::string_view text) { return nlohmann::json::parse(json_text(text)); }

std::string json_text(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace lacuna
