// Says on standard error what a long wait is for. On a terminal it counts the seconds, and goes away.
#pragma once

#include <fmt/format.h>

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
    if (on_terminal_ && seconds_ > 0) show("\r\033[K");
  }

  void second_passed() {
    ++seconds_;
    if (on_terminal_) show(fmt::format("\rretrace: {}... {} s", activity_, seconds_));
    if (!on_terminal_ && seconds_ == patience_seconds) show(fmt::format("retrace: {}...\n", activity_));
  }

 private:
  static constexpr int patience_seconds = 2;
  static void show(const std::string& text) { std::fputs(text.c_str(), stderr); }

  std::string activity_;
  bool on_terminal_ = platform::standard_error_is_terminal();
  int seconds_ = 0;
};

}  // namespace retrace::cli
