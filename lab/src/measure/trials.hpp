// Runs of the user's program: the measured one, and those that try something out on it.
#pragma once

#include <optional>
#include <retrace/lab/command.hpp>

#include "run_program.hpp"

namespace retrace::lab {

using qb::detail::Onlookers;
using qb::detail::Options;

class Trials {
 public:
  // The options of any program, on top of ten quiet seconds that change no file.
  static std::variant<Options, qb::detail::ExitStatus> parse_options(const Subject& subject,
                                                                     const std::string& name,
                                                                     std::vector<std::string> words);

  Trials(const Subject& subject, Options options) : subject_(subject), options_(std::move(options)) {}

  // The run that the options ask for, with its messages and recordings. Nothing, if it could not start.
  std::optional<Measurement> measure(std::function<void(const Message&)> failed = {});
  int exit_status() const { return exit_status_; }

  // The others are silent, and write nothing. Ctrl+C throws Stop.
  Measurement measure_with(Cures cures) const;
  // A few seconds of it as a GIF, from when it is on the move.
  std::string film(Cures cures, const Measurement& run) const;

 private:
  bool follows_clock(const Measurement& run) const;
  Options plain_options(double seconds) const;
  int start(Options options, const Onlookers& onlookers) const;
  void rerun(const Options& options, const Onlookers& onlookers) const;

  const Subject& subject_;
  Options options_;
  int exit_status_ = 0;
};

}  // namespace retrace::lab
