#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <retrace/host/platform.hpp>

#include "platform/stop_deadline.hpp"

namespace retrace::platform {
namespace {

constexpr std::array stopping_signals{SIGINT, SIGTERM, SIGHUP};
constexpr std::array ignored_signals{SIGPIPE, SIGXFSZ};

std::atomic<int> signals_seen = 0, last_signal = 0;
std::atomic<timer_t*> deadline = nullptr;
std::array<struct sigaction, NSIG> earlier_actions;

void handle(int signal, void (*handler)(int)) {
  sigaction(signal, nullptr, &earlier_actions[signal]);
  // A signal that is already ignored stays so, as nohup wants. SIGINT is the exception: shells ignore it in
  // every background job, where `kill -INT` should still work.
  if (earlier_actions[signal].sa_handler == SIG_IGN && signal != SIGINT) return;
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

void die_of_signal() {
  std::signal(last_signal, SIG_DFL);
  kill(getpid(), last_signal);
}

void start_deadline() {
  const itimerspec soon{.it_interval{}, .it_value{.tv_sec = 2, .tv_nsec = 0}};
  if (timer_t* timer = deadline) timer_settime(*timer, 0, &soon, nullptr);
}

// On a thread of its own.
void deadline_passed(sigval /*unused*/) {
  if (deadline == nullptr) return;
  alarm(1);  // in case nobody reads what is written here
  std::fflush(stdout);
  std::fputs(
      "\nEnded by force: no BASIC statement ran for two seconds. Open files and recordings are unfinished.\n",
      stderr);
  die_of_signal();
}

// The third signal kills, whatever is going on.
void note_signal(int signal) {
  last_signal = signal;
  const int count = ++signals_seen;
  if (count == 1) start_deadline();
  if (count >= 3) die_of_signal();
}

}  // namespace

SignalGuard::SignalGuard() {
  signals_seen = 0;
  for (const int signal : stopping_signals) handle(signal, note_signal);
  for (const int signal : ignored_signals) handle(signal, SIG_IGN);
}

SignalGuard::~SignalGuard() {
  for (const int signal : stopping_signals) sigaction(signal, &earlier_actions[signal], nullptr);
  for (const int signal : ignored_signals) sigaction(signal, &earlier_actions[signal], nullptr);
}

StopDeadline::StopDeadline() {
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD;
  event.sigev_notify_function = deadline_passed;
  if (timer_create(CLOCK_MONOTONIC, &event, &timer_) == 0) deadline = &timer_;
  if (interrupted()) start_deadline();
}

StopDeadline::~StopDeadline() {
  if (deadline.exchange(nullptr) == &timer_) timer_delete(timer_);
}

bool interrupted() { return signals_seen != 0; }

}  // namespace retrace::platform
