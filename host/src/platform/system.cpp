#include <fcntl.h>
#include <unistd.h>

#include <ctime>
#include <retrace/host/platform.hpp>

namespace retrace::platform {

QuietErrors::QuietErrors() : saved_(dup(STDERR_FILENO)) {
  const int nowhere = open("/dev/null", O_WRONLY);
  if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

QuietErrors::~QuietErrors() {
  dup2(saved_, STDERR_FILENO);
  close(saved_);
}

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

bool has_graphics_processor() {
#ifdef __linux__
  return access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0 ||
         access("/dev/dxg", F_OK) == 0;
#else
  return true;
#endif
}

int process_id() { return getpid(); }

LocalTime local_time() {
  using namespace std::chrono;
  const auto now = system_clock::now();
  const std::time_t whole_seconds = system_clock::to_time_t(now);
  std::tm parts{};
  localtime_r(&whole_seconds, &parts);
  return LocalTime{floor<milliseconds>(now.time_since_epoch()) + seconds{parts.tm_gmtoff}};
}

}  // namespace retrace::platform
