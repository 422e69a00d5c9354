// What the hosts need from the operating system beyond standard C++. POSIX.
#pragma once

#include <chrono>

namespace retrace::platform {

// While one lives, Ctrl+C and a request to terminate only raise a flag, and a closed pipe or a file
// size limit only makes a write fail. A hang-up that is being ignored, as under nohup, stays so.
class SignalGuard {
 public:
  SignalGuard();
  SignalGuard(const SignalGuard&) = delete;
  SignalGuard& operator=(const SignalGuard&) = delete;
  ~SignalGuard();
};

// While one lives, what is written to standard error is lost.
class QuietErrors {
 public:
  QuietErrors();
  QuietErrors(const QuietErrors&) = delete;
  QuietErrors& operator=(const QuietErrors&) = delete;
  ~QuietErrors();

 private:
  int saved_;
};

bool interrupted();
bool standard_error_is_terminal();
bool has_graphics_processor();
int process_id();

using LocalTime = std::chrono::local_time<std::chrono::milliseconds>;
LocalTime local_time();

}  // namespace retrace::platform
