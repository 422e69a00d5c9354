// Notes what a run is given by its clock and its user, and gives it what another run was given. So two
// programs can be compared although one is faster.
#pragma once

#include <retrace/lab/compare/transcript.hpp>

namespace retrace::lab {

class Giver : Host {
 public:
  // The constructor attaches it to the run.
  Giver(runner::Run& run, const TranscriptRequest& request);
  Giver(const Giver&) = delete;
  Giver& operator=(const Giver&) = delete;

  Given result();

 private:
  void between_statements() override { has_read_clock_ = is_waiting_ = false; }
  void rested(Rest rest) override;
  double reading_for(double seconds);
  double seed_for(double seed);
  void note_input();
  void give_input(bool waits);

  runner::Run& run_;
  const TranscriptRequest& request_;
  Given noted_;
  bool has_read_clock_ = false, is_waiting_ = false;  // in the running statement
  std::int64_t looks_ = 0, presses_ = 0;
  std::size_t inputs_noted_ = 0, inputs_given_ = 0;
  std::optional<Input> held_;
};

}  // namespace retrace::lab
