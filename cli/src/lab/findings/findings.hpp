// What an experiment has to tell, in a form that suits both the terminal and the report.
#pragma once

#include <retrace/lab/experiments.hpp>
#include <stdexcept>
#include <string>
#include <variant>

#include <retrace/host/terminal.hpp>
#include "lab/output/chart.hpp"

namespace retrace::lab {

// The options cannot give a result. The message is for the user.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Request {
  Conditions conditions(double default_seconds) const {
    Conditions result{.seconds = seconds.value_or(default_seconds)};
    result.booted = [terminal = std::make_shared<std::optional<Terminal>>()](Machine& machine, Time end) {
      terminal->emplace("retrace lab", true, end).watch(machine.inputs(), machine.observers());
    };
    if (cpu) result.setup.cpu = *cpu;
    if (boot_tick) result.setup.boot_tick = *boot_tick;
    return result;
  }

  std::optional<Cpu> cpu{};
  std::optional<std::uint32_t> boot_tick{};
  std::optional<double> seconds{};
  std::optional<int> filter{};
  double pause = 0;
  std::optional<int> pages{};
};

using Row = std::vector<std::string>;
using Table = std::vector<Row>;  // the first row is the heading

// Lines for the terminal only, which are not wrapped.
struct Verbatim {
  std::string lines;
};

struct Findings {
  std::vector<std::variant<std::string, Table, Verbatim>> text;
  std::vector<Panel> panels;
  std::string csv;
};

Findings ticks_findings(const Request& request);
Findings jitter_findings(const Request& request);
Findings flicker_findings(const Request& request);

}  // namespace retrace::lab
