#include "software/base/progress.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

namespace lacuna {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";

}  // namespace

std::string rough_duration(double seconds) {
  constexpr double kMinute = 60;
  if (seconds < kMinute) {
    return fmt::format("{:.2g} seconds", seconds);
  }
  return seconds < 100 * kMinute ? fmt::format("{:.1f} minutes", seconds / kMinute)
                                 : fmt::format("{:.1f} hours", seconds / kMinute / kMinute);
}

std::string time_left(double fraction, double seconds) {
  constexpr double kLeastSeconds = 2;
  if (seconds < kLeastSeconds || fraction <= 0) {
    return "";
  }
  return fmt::format(", about {} left",
                     rough_duration(std::ceil(seconds * (1 - fraction) / fraction)));
}

ProgressBar::~ProgressBar() {
  if (shown_at_ > 0 && isatty(STDERR_FILENO) != 0) {
    std::fputs(kClearLine.data(), stderr);
  }
}

void ProgressBar::show(double fraction, std::string_view text) {
  constexpr double kIntervalSeconds = 0.2;
  constexpr double kLogIntervalSeconds = 60;
  constexpr std::size_t kWidth = 20;
  const double now = stopwatch_.seconds();
  if (now - shown_at_ < kIntervalSeconds) {
    return;
  }
  fraction = std::clamp(fraction, 0.0, 1.0);
  const std::string line =
      fmt::format("{:3.0f}%  {}{}", 100 * fraction, text, time_left(fraction, now));
  if (isatty(STDERR_FILENO) != 0) {
    shown_at_ = now;
    fmt::print(stderr, "{}[{:<{}}] {}", kClearLine,
               std::string(static_cast<std::size_t>(fraction * kWidth), '#'), kWidth, line);
  } else if (now - shown_at_ >= kLogIntervalSeconds) {
    shown_at_ = now;
    spdlog::info("{}", line);
  }
}

}  // namespace lacuna
