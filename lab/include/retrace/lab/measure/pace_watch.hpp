// Finds what a program waits for between one piece of drawing and the next.
#pragma once

#include <array>
#include <optional>
#include <retrace/emu/machine.hpp>
#include <retrace/language/inspector.hpp>

#include <retrace/lab/measure/place_tally.hpp>

namespace retrace {

class PaceWatch : public Host {
 public:
  struct Waiting {
    Rest::Cause cause;
    Place place;
  };

  // It needs Observers::report_statements.
  PaceWatch(const Machine& machine, Inspector& inspector) : machine_(machine), inspector_(inspector) {}

  void drew(Addresses /*addresses*/) override { end_pause(); }
  void between_statements() override;
  void rested(Rest rest) override;

  // What the program's loops wait for, if most of them wait.
  std::optional<Waiting> usual_wait() const;
  // The time that the program spent animating. A long gap between two drawings counts only in part.
  Time active_time() const { return active_; }
  double clock_readings() const { return clock_places_.total(); }
  Place clock_place() const { return clock_places_.largest(); }

 private:
  // The waits and polls of one kind since the last drawing.
  struct Pause {
    Time first{}, last{};
    int rests = 0;
    bool waits = false;
    Place place{};
  };

  struct Total {
    Time waited{};
    Time in_loops{};  // the total length of the loops that had such a wait
    Time last_ended{};
    PlaceTally places;
  };

  void follow_registers();
  void end_pause();
  void count_wait(const Pause& pause, Total& total) const;

  const Machine& machine_;
  Inspector& inspector_;
  std::array<Pause, Rest::cause_count> pauses_;
  std::array<Total, Rest::cause_count> totals_;
  Time last_drawing_{}, active_{};
  std::uint64_t display_changes_ = 0;
  std::int64_t presses_ = 0;
  bool clock_read_ = false;  // the running statement has read the clock
  PlaceTally clock_places_;
};

}  // namespace retrace
