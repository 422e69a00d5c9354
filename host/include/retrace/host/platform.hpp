// What the hosts need from the operating system beyond standard C++.
#pragma once

#include <chrono>
#include <filesystem>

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
int process_id();
void set_variable(const std::string& name, const std::string& value);
bool open_in_browser(const std::filesystem::path& page);

// These three are the system's.
bool has_graphics_processor();
// Has the standard streams pass bytes unchanged, and a console show them as UTF-8. Call it first.
void prepare_console();
// Waits for a key if the console would close with this process, and take its text along.
void keep_console_open();

using LocalTime = std::chrono::local_time<std::chrono::milliseconds>;
LocalTime local_time();

}  // namespace retrace::platform
