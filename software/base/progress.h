#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace lacuna {

class Stopwatch {
 public:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// "12 seconds", "3.5 minutes" or "2.1 hours".
std::string rough_duration(double seconds);

// The time that is left, if the rest goes as the `fraction` that is done went. Empty while it is
// too early to tell.
std::string time_left(double fraction, double seconds);

// A bar on standard error, if that is a terminal and the work takes more than a moment. Otherwise
// a line in the log, now and then, if it takes minutes.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  // `fraction` is of the time that the work takes.
  void show(double fraction, std::string_view text);

 private:
  Stopwatch stopwatch_;
  double shown_at_ = 0;
};

}  // namespace lacuna
