#include <fcntl.h>
#include <unistd.h>
#include <uv.h>

#include <ctime>
#include <retrace/dos/host_entry.hpp>
#include <retrace/host/platform.hpp>

namespace retrace::platform {

QuietErrors::QuietErrors() : saved_(dup(STDERR_FILENO)) {
  const int nowhere = open(dos::host_is_windows ? "NUL" : "/dev/null", O_WRONLY);
  if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

QuietErrors::~QuietErrors() {
  dup2(saved_, STDERR_FILENO);
  close(saved_);
}

bool standard_error_is_terminal() { return uv_guess_handle(STDERR_FILENO) == UV_TTY; }

int process_id() { return uv_os_getpid(); }

void set_variable(const std::string& name, const std::string& value) {
  uv_os_setenv(name.c_str(), value.c_str());
}

LocalTime local_time() {
  using namespace std::chrono;
  const auto now = floor<milliseconds>(system_clock::now());
  const std::time_t whole_seconds = system_clock::to_time_t(now);
  const std::tm parts = *std::localtime(&whole_seconds);
  return local_days{year{1900 + parts.tm_year} / (parts.tm_mon + 1) / parts.tm_mday} + hours{parts.tm_hour} +
         minutes{parts.tm_min} + seconds{parts.tm_sec} + now.time_since_epoch() % 1s;
}

}  // namespace retrace::platform
