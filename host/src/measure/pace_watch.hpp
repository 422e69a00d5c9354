// Finds what a program waits for between one piece of drawing and the next.
#pragma once

#include <array>
#include <optional>
#include <retrace/emu/machine.hpp>
#include <retrace/host/inspector.hpp>

#include "measure/place_tally.hpp"

namespace retrace {

class PaceWatch : public Host {
 public:
  struct Waiting {
    Rest::Cause cause;
    Place place;
  };

  // It needs Machine::report_statements.
  PaceWatch(Machine& machine, Inspector& inspector) : machine_(machine), inspector_(inspector) {}

  void drew(Addresses /*addresses*/) override { end_lull(); }
  void between_statements(Machine& machine) override;
  void rested(Rest rest) override;

  // What the program's loops wait for, if most of them wait.
  std::optional<Waiting> usual_wait() const;
  // The time spent drawing, and between drawings unless that was long.
  Time active_time() const { return active_; }
  double clock_readings() const { return clock_places_.total(); }
  Place clock_place() const { return clock_places_.largest(); }

 private:
  // The rests for one cause since the last drawing.
  struct Lull {
    Time first{}, last{};
    int rests = 0;
    bool waits = false;
    Place place{};
  };

  struct Total {
    Time waited{};
    Time in_loops{};  // of the loops that had such a wait
    Time last_ended{};
    PlaceTally places;
  };

  void follow_registers();
  void end_lull();
  void count_wait(const Lull& lull, Total& total) const;

  Machine& machine_;
  Inspector& inspector_;
  std::array<Lull, Rest::end> lulls_;
  std::array<Total, Rest::end> totals_;
  Time last_drawing_{}, active_{};
  std::uint64_t display_changes_ = 0;
  std::int64_t presses_ = 0;
  bool clock_read_ = false;  // by this statement
  PlaceTally clock_places_;
};

}  // namespace retrace
