#include <atomic>
#include <cstdio>
#include <retrace/host/platform.hpp>
#include <thread>

#include "platform/stop_deadline.hpp"
#include "platform/system.hpp"

namespace retrace::platform {
namespace {

using namespace std::chrono_literals;

std::atomic<int> signals_seen = 0;

void end_by_force() {
  // The message may never get out, if nobody reads it.
  std::thread([] { std::this_thread::sleep_for(1s), die_of_signal(); }).detach();
  std::fflush(stdout);
  std::fputs(
      "\nEnded by force: no BASIC statement ran for two seconds. Open files and recordings are unfinished.\n",
      stderr);
  std::fflush(stderr);
  die_of_signal();
}

}  // namespace

// The third signal kills, whatever is going on.
SignalGuard::SignalGuard() {
  signals_seen = 0;
  catch_signals([] {
    if (++signals_seen >= 3) die_of_signal();
  });
}

SignalGuard::~SignalGuard() { release_signals(); }

StopDeadline::StopDeadline()
    : watch_(std::async(std::launch::async, [over = over_.get_future()] {
        const auto ends_within = [&](auto time) { return over.wait_for(time) == std::future_status::ready; };
        while (!interrupted()) {
          if (ends_within(250ms)) return;
        }
        if (!ends_within(2s)) end_by_force();
      })) {}

StopDeadline::~StopDeadline() { over_.set_value(); }

bool interrupted() { return signals_seen != 0; }

}  // namespace retrace::platform
