// Ends a program that cannot hear Ctrl+C.
#pragma once

#include <ctime>

namespace retrace::platform {

// A SignalGuard only sets a flag, which C++ that loops without a BASIC statement never sees. If a
// StopDeadline still exists two seconds after the signal, the signal kills the process.
class StopDeadline {
 public:
  StopDeadline();
  StopDeadline(const StopDeadline&) = delete;
  StopDeadline& operator=(const StopDeadline&) = delete;
  ~StopDeadline();

 private:
  [[maybe_unused]] timer_t timer_{};  // a browser has no signals
};

}  // namespace retrace::platform
