// What `--measure` finds in a run. Times are in seconds.
#pragma once

#include <optional>
#include <retrace/emu/machine.hpp>
#include <string>
#include <vector>

#include "measure/damage_watch.hpp"

namespace retrace {

struct QuotedLine {
  std::string file;
  int number;
  std::string text;  // UTF-8
  double share = 0;  // of the time, where that is asked
};

struct Measurement {
  enum class Pacer { none, cpu, timer, retrace, sound };

  struct ShownFrame {
    double start;
    bool repeated;
    Damage damage = Damage::none;
  };

  // The times from one change of the picture to the next.
  struct Stands {
    double mean = 0, deviation = 0, longest = 0;
  };

  int repeated() const;
  int count(Damage damage) const;
  // Nothing, if the program erases and never shows that a picture is finished.
  std::optional<int> damaged() const;
  std::optional<Stands> stands() const;
  bool moves_by_clock() const { return follows_clock >= Following::likely; }
  // What sets how fast things move.
  Pacer paced_by() const { return moves_by_clock() ? Pacer::timer : loop_paced_by; }

  double seconds = 0;
  Setup setup;
  int pages = 1;  // that the last mode has
  bool in_text = false;
  Stop::Reason ending = Stop::time_limit;

  std::vector<ShownFrame> frames;
  std::optional<double> loops_per_second;
  double new_pictures_per_second = 0;  // of the loops, those that change something

  double wrong_pixels = 0;  // in the mean damaged frame
  std::vector<QuotedLine> at_work;
  std::optional<DamageWatch::Exhibit> exhibit;

  Pacer loop_paced_by = Pacer::none;  // what each loop waits for, or the CPU
  bool waits_for_keys = false;
  // It reads TIMER in most loops, and moves things by it. One run alone cannot be sure of that.
  enum class Following { no, unlikely, likely, yes } follows_clock = Following::no;

  // Where the program usually does these things.
  std::optional<QuotedLine> finishes, erases, waits_at, delays, reads_clock;
  bool finishes_by_drawing = false;  // otherwise that line flips, waits or polls
  // Those lines draw many times for one picture, so nothing can simply be put beside them.
  bool finishes_in_inner_loop = false, erases_in_inner_loop = false;
};

}  // namespace retrace
