#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <ctime>
#include <retrace/host/platform.hpp>

namespace retrace::platform {
namespace {

constexpr std::array stopping_signals{SIGINT, SIGTERM, SIGHUP};
constexpr std::array ignored_signals{SIGPIPE, SIGXFSZ};

volatile std::sig_atomic_t signal_seen = 0;
std::array<struct sigaction, NSIG> earlier_actions;

void handle(int signal, void (*handler)(int)) {
  sigaction(signal, nullptr, &earlier_actions[signal]);
  // nohup means it. But shells ignore SIGINT unasked in each background job, where `kill -INT` should work.
  if (earlier_actions[signal].sa_handler == SIG_IGN && signal != SIGINT) return;
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

// C++ that loops without any BASIC statement never sees the flag, so the third signal kills.
void note_signal(int signal) {
  signal_seen = signal_seen + 1;
  if (signal_seen < 3) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

SignalGuard::SignalGuard() {
  signal_seen = 0;
  for (const int signal : stopping_signals) handle(signal, note_signal);
  for (const int signal : ignored_signals) handle(signal, SIG_IGN);
}

SignalGuard::~SignalGuard() {
  for (const int signal : stopping_signals) sigaction(signal, &earlier_actions[signal], nullptr);
  for (const int signal : ignored_signals) sigaction(signal, &earlier_actions[signal], nullptr);
}

QuietErrors::QuietErrors() : saved_(dup(STDERR_FILENO)) {
  const int nowhere = open("/dev/null", O_WRONLY);
  if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

QuietErrors::~QuietErrors() {
  dup2(saved_, STDERR_FILENO);
  close(saved_);
}

bool interrupted() { return signal_seen != 0; }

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
