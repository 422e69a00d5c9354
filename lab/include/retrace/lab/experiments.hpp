// The lab's measurements. Each boots a Machine, runs a program on it, and gives what it saw.
// Times are in seconds.
#pragma once

#include <optional>
#include <retrace/emu/machine.hpp>
#include <retrace/runner/picture_sink.hpp>
#include <vector>

namespace retrace::lab {

struct Conditions {
  Setup setup{.cpu = Cpu::parse("p3").value()};
  double seconds = 10;
  PictureSink* camera = nullptr;  // gets the monitor's frames
  // Called after the boot, and may attach an observer. If the observer stops the experiment, the Stop reaches
  // the caller.
  std::function<void(Machine&, Time end)> booted{};
};

// A change of TIMER.
struct TimerStep {
  std::uint32_t tick;
  double timer;
  double step;
};

// Polls TIMER as fast as the CPU can.
std::vector<TimerStep> watch_timer(const Conditions& conditions);

// Where the planets take their time from.
struct TimeSource {
  enum Kind { timer, low_pass, running_sums, fine_clock, retrace_and_fine_clock };

  Kind kind = timer;
  int n = 1;  // the length of either filter; `running_sums` is the article's, in SINGLE
};

// One round of the planets' loop. All three times count from boot, and do not wrap at midnight.
struct Loop {
  double seconds;  // the true time
  double raw;      // TIMER
  double shown;    // the time that the planets were drawn for
};

// A span in which the program is held while the clock runs on.
struct Pause {
  double start = 0;
  double length = 0;
};

std::vector<Loop> run_planets(const Conditions& conditions, TimeSource source, Pause pause = {});

// How evenly `shown` advances, over the loops that neither the start nor a pause disturbs.
struct Smoothness {
  bool settled = true;  // false if too few loops were undisturbed, so that all were used
  double loop_time = 0;
  double frozen_share = 0;
  double step_deviation = 0;
  double lag_behind_timer = 0;
  double lag_behind_truth = 0;
  std::optional<double> recovery{};  // from the end of the pause until the lag is within a tick of its mean
};

// Needs two loops or more.
Smoothness judge(const std::vector<Loop>& loops, int n, Pause pause = {});

struct ShownFrame {
  double seconds;
  int page;
  bool damaged;  // it differs from every picture that the program finished
};

struct Flicker {
  // A damaged frame, and the picture that the program finished next.
  struct DamageExample {
    Image damaged;
    Image whole;
  };

  int damaged() const;

  std::vector<ShownFrame> frames;
  double loops_per_second = 0;
  std::optional<DamageExample> example;
};

// Runs the planets on pages 0 to `pages` - 1, at most 7.
Flicker watch_flicker(const Conditions& conditions, int pages);

}  // namespace retrace::lab
