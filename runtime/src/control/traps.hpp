// The event traps: ON TIMER, ON KEY, ON PLAY and ON STRIG. An event only marks its trap, whose subroutine
// then runs between two statements.
#pragma once

#include <array>
#include <retrace/basic/handlers.hpp>
#include <retrace/emu/machine.hpp>

namespace qb::detail {

struct Trap {
  bool listens() const { return state != Trapping::off; }
  void signal() { pending |= listens(); }

  Target subroutine;
  Trapping::State state = Trapping::off;
  bool pending = false;
  bool running = false;  // it does not fire again meanwhile
};

class Traps {
 public:
  static constexpr int last_key = 31, first_user_key = 15, last_user_key = 25;

  Traps();
  Traps(const Traps&) = delete;
  Traps& operator=(const Traps&) = delete;
  ~Traps() { reset(); }

  Trap& key(int number) { return traps_.at(number); }
  Trap& button(int number) { return traps_.at(last_key + 1 + number / 2); }
  Trap& timer() { return traps_[timer_index]; }
  Trap& play() { return traps_[play_index]; }

  void set(Trap& trap, Trapping how);
  void set_interval(std::int32_t seconds);
  void set_notes_limit(int notes) { notes_limit_ = notes; }
  /// KEY n, CHR$(flags) + CHR$(scan_code), for n from 15 to 25.
  void define_key(int number, int flags, int scan_code) { user_keys_.at(number) = {flags, scan_code}; }
  /// Turns all traps off and forgets their subroutines.
  void reset();

  // These two are for SLEEP, which a trap ends.
  std::int64_t count_fired() const { return count_fired_; }
  bool may_fire_without_input() const;

 private:
  static constexpr int timer_index = last_key + 5, play_index = last_key + 6;

  struct UserKey {
    int flags = 0;
    int scan_code = -1;
  };

  void start_timer();
  bool key_pressed(retrace::Key pressed, int flags);
  void take_notes_and_buttons();
  void between_statements();
  void fire(Trap& trap);

  retrace::Machine& machine_;
  std::array<Trap, play_index + 1> traps_{};  // keys from 1, four buttons, the timer, the music
  std::array<UserKey, last_user_key + 1> user_keys_{};
  int notes_limit_ = 1;
  retrace::Time interval_{};
  std::array<std::int64_t, 4> presses_{};
  std::int64_t count_fired_ = 0;
};

}  // namespace qb::detail
