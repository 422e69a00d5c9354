// What `--measure` finds in a run. Times are in seconds.
#pragma once

#include <optional>
#include <retrace/emu/machine.hpp>
#include <retrace/language/inspector.hpp>
#include <string>
#include <vector>

#include <retrace/lab/measure/damage_watch.hpp>
#include <retrace/runtime/cures.hpp>

namespace retrace {

struct QuotedLine {
  std::string file;
  int number;
  std::string text;  // UTF-8
  double share = 0;  // the line's part of the time, in lists that rank lines
};

std::optional<QuotedLine> quote(Inspector& inspector, Place place);

struct Measurement {
  enum class Pacer { none, cpu, timer, retrace, sound };

  struct ShownFrame {
    double start;
    bool repeated;
    Damage damage = Damage::none;
    bool incomplete = false;  // its counts of colours are those of no finished picture, for whatever cause
    bool torn = false;        // its top and bottom come from different pictures, and it is not damaged
    bool banded = false;      // the palette changed while the beam drew it
  };

  // The times between one change of the picture and the next.
  struct ChangeIntervals {
    double mean = 0, deviation = 0, longest = 0;
  };

  int repeated() const;
  int torn() const;
  int banded() const;
  int count(Damage damage) const;
  // Whether so many frames are enough to be noticed. A few are always spoilt when a scene changes.
  bool is_noticeable(int frame_count) const {
    return frame_count >= 3 && 100 * frame_count >= std::ssize(frames);
  }
  // The number of damaged frames. It is unknown if the program erases and gives no sign that a picture is
  // finished.
  std::optional<int> damaged() const;
  std::optional<ChangeIntervals> change_intervals() const;
  bool moves_by_clock() const {
    return follows_clock == Following::likely || follows_clock == Following::yes;
  }
  bool has_failed() const { return error.has_value(); }
  bool stutters() const { return jumps_at_ticks && moves_by_clock(); }
  // What sets how fast things move.
  Pacer paced_by() const { return moves_by_clock() ? Pacer::timer : loop_paced_by; }

  double seconds = 0;
  Setup setup;
  Cures cures;
  bool in_text = false;
  Stop::Reason ending = Stop::time_limit;
  std::optional<Message> error;

  std::vector<ShownFrame> frames;
  std::optional<double> loops_per_second;
  double new_pictures_per_second = 0;  // the loops that changed the picture

  double wrong_pixels = 0;  // the mean over the damaged frames
  std::vector<QuotedLine> at_work;
  std::optional<DamageWatch::DamageExample> example;

  Pacer loop_paced_by = Pacer::none;  // what each loop waits for, or the CPU
  bool waits_for_keys = false;
  // Whether the program moves things by TIMER. One run can only show that it reads TIMER in most loops, which
  // gives `likely` or `unlikely`. Trials::check_pace turns those into `yes` or `no`.
  enum class Following { no, unlikely, likely, yes } follows_clock = Following::no;
  bool jumps_at_ticks = false;

  // The lines on which the program most often does each of these things.
  std::optional<QuotedLine> waits_at, delays, reads_clock;
};

}  // namespace retrace
