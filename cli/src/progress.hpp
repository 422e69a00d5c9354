// Says on standard error what a long wait is for. On a terminal it says how far the work is, and goes away.
#pragma once

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <retrace/host/platform.hpp>
#include <string>
#include <utility>

namespace retrace::cli {

class Progress {
 public:
  explicit Progress(std::string activity) : activity_(std::move(activity)) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (on_terminal_ && has_shown_) show("\r\033[K");
  }

  void second_passed() { reached(fmt::format("{} s", ++seconds_)); }

  void reached(const std::string& step) {
    if (on_terminal_) return show(fmt::format("\rretrace: {}... {}", activity_, step));
    if (!has_shown_ && Clock::now() - start_ >= patience) show(fmt::format("retrace: {}...\n", activity_));
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::seconds patience{2};

  void show(const std::string& text) {
    std::fputs(text.c_str(), stderr);
    has_shown_ = true;
  }

  std::string activity_;
  bool on_terminal_ = platform::standard_error_is_terminal();
  Clock::time_point start_ = Clock::now();
  int seconds_ = 0;
  bool has_shown_ = false;
};

}  // namespace retrace::cli
