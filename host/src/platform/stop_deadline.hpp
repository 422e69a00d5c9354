// Ends a program that cannot hear Ctrl+C.
#pragma once

#include <ctime>

namespace retrace::platform {

// A SignalGuard only raises a flag, which C++ that loops without any BASIC statement never sees.
// If one of these still lives two seconds after the signal, the process dies of it.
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
