// Ends a program that cannot hear Ctrl+C.
#pragma once

#include <future>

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
  std::promise<void> over_;
  std::future<void> watch_;
};

}  // namespace retrace::platform
