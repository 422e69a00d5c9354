// The PC that an experiment runs on.
#pragma once

#include <retrace/host/display.hpp>
#include <retrace/host/terminal.hpp>
#include <retrace/lab/experiments.hpp>
#include <retrace/runtime.hpp>

namespace retrace::lab {

inline constexpr double day = 86'400;

class Bench {
 public:
  explicit Bench(const Conditions& conditions)
      : machine(conditions.setup),
        conditions_(conditions),
        terminal_("retrace lab", true, from_seconds(conditions.seconds)),
        display_(machine, false),
        runtime_(machine) {
    machine.attach(terminal_);
  }

  // Runs a program that never ends until the time is up.
  template <class Program>
  void run(Program program) {
    if (conditions_.camera != nullptr) start_camera();
    machine.stop_at(machine.now() + from_seconds(conditions_.seconds));
    try {
      program();
    } catch (const Stop& stop) {
      if (stop.reason != Stop::time_limit) throw;
    }
  }

  Machine machine;

 private:
  void start_camera() {
    display_.add(*conditions_.camera);
    machine.attach(display_);
    machine.scan_from(machine.now());
  }

  Conditions conditions_;
  Terminal terminal_;
  Display display_;
  qb::Runtime runtime_;
};

}  // namespace retrace::lab
