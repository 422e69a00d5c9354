// One run with options that are already parsed. The lab makes several of one program.
#pragma once

#include <functional>

#include "command_line.hpp"
#include "measure/measurement.hpp"

namespace qb::detail {

struct Onlookers {
  std::function<void(retrace::Machine&)> booted{};       // may attach hosts that outlive the run
  std::function<void(retrace::Measurement)> measured{};  // takes what --measure would print
  std::function<void(const std::filesystem::path&)> file_opened{};
  std::function<void(const retrace::Message&)> failed{};  // hears each error that the terminal is told
  std::function<void(std::span<const std::filesystem::path>)>
      ended{};  // takes the sources of all programs that ran
};

/// Needs a platform::SignalGuard for Ctrl+C.
ExitStatus run_program(const Options& options, const std::function<void()>& program,
                       const Onlookers& onlookers = {});

}  // namespace qb::detail
