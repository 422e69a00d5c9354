// The PC that an experiment runs on.
#pragma once

#include <retrace/lab/experiments.hpp>
#include <retrace/runner/display.hpp>
#include <retrace/runtime/bare_runtime.hpp>

namespace retrace::lab {

inline constexpr double day = 86'400;

class Bench {
 public:
  explicit Bench(const Conditions& conditions)
      : machine(conditions.setup), conditions_(conditions), runtime_(machine) {
    if (conditions.booted) conditions.booted(machine, from_seconds(conditions.seconds));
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
    display_.emplace(machine.observers()).add(*conditions_.camera);
    machine.scan_from(machine.now());
  }

  Conditions conditions_;
  std::optional<runner::Display> display_;
  qb::BareRuntime runtime_;
};

}  // namespace retrace::lab
