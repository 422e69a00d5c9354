#include "control/traps.hpp"

#include <array>

#include "control/flow.hpp"
#include "core/runtime.hpp"
#include "devices/sleep.hpp"
#include "sound/note_queue.hpp"

namespace qb {
namespace detail {
namespace {

using retrace::Time;

constexpr int last_key = 31;
constexpr int first_user_key = 15, last_user_key = 25;
constexpr int grey_flag = 128;

struct Trap {
  Target subroutine;
  Trapping::State state = Trapping::off;
  bool pending = false;
  bool running = false;  // an implied STOP

  bool listens() const { return state != Trapping::off; }
  void signal() { pending |= listens(); }
};

struct UserKey {
  int flags = 0;
  int scan_code = -1;
};

bool is_key_number(int key) { return (key >= 1 && key <= last_user_key) || key == 30 || key == 31; }

/// F1 to F10, the keypad's arrows, F11 and F12; 0 for any other key.
int fixed_key_number(int code) {
  namespace scan = retrace::scan;
  if (code >= scan::f1 && code <= scan::f10) return code - scan::f1 + 1;
  switch (code) {
    case scan::up: return 11;
    case scan::left: return 12;
    case scan::right: return 13;
    case scan::down: return 14;
    case scan::f11: return 30;
    case scan::f12: return 31;
    default: return 0;
  }
}

/// Either shift key stands for both.
int with_any_shift(int flags) { return (flags & 3) != 0 ? flags | 3 : flags; }

class Traps {
 public:
  Traps() : machine_(machine()) {
    machine_.set_statement_hook([this] { between_statements(); });
    machine_.keyboard().trap = [this](retrace::Key key, std::uint8_t flags) {
      return key_pressed(key, flags);
    };
  }
  Traps(const Traps&) = delete;
  Traps& operator=(const Traps&) = delete;
  ~Traps() {
    machine_.set_statement_hook(nullptr);
    machine_.keyboard().trap = nullptr;
  }

  Trap& key(int number) { return traps_.at(number); }
  Trap& button(int number) { return traps_.at(last_key + 1 + number / 2); }
  Trap& timer() { return traps_[last_key + 5]; }
  Trap& play() { return traps_[last_key + 6]; }

  void set(Trap& trap, Trapping how) {
    look_for_events();  // what happened while it was off must not count
    if (&trap == &timer() && !trap.listens()) start_timer();
    trap.state = how.state;
    trap.pending &= trap.listens();
    if (how.state == Trapping::on) trap.running = false;
    state<Sleep>().trap_may_fire = timer().state == Trapping::on || play().state == Trapping::on;
    machine_.request_statement_hook();
  }

  void set_interval(std::int32_t seconds) {
    interval_ = retrace::tick_period * (std::int64_t{seconds} * 182 / 10);
    start_timer();
  }

  void reset() {
    traps_ = {};
    state<Sleep>().trap_may_fire = false;
  }

  std::array<UserKey, last_user_key + 1> user_keys{};
  int notes_limit = 1;

 private:
  /// QBasic counts ticks, so the interval runs from the latest one.
  void start_timer() { due_ = machine_.now() - machine_.now() % retrace::tick_period + interval_; }

  bool key_pressed(retrace::Key pressed, int flags) {
    flags = with_any_shift((flags & ~grey_flag) | (pressed.grey ? grey_flag : 0));
    int number = pressed.grey ? 0 : fixed_key_number(pressed.scan_code);
    for (int user = first_user_key; user <= last_user_key && !key(number).listens(); ++user) {
      const auto& [wanted, scan_code] = user_keys[user];
      if (scan_code == pressed.scan_code && with_any_shift(wanted) == flags) number = user;
    }
    key(number).signal();
    return key(number).listens();
  }

  void look_for_events() {
    if (interval_ > Time::zero() && machine_.now() >= due_) {
      timer().signal();
      start_timer();
    }
    if (state<NoteQueue>().take_fall_to(notes_limit - 1)) play().signal();
    // Buttons 0 and 2 are the first of each stick, 4 and 6 the second.
    for (int i = 0; i < 4; ++i) {
      const auto presses = machine_.joystick(i % 2).presses[i / 2];
      if (presses != presses_[i]) button(2 * i).signal();
      presses_[i] = presses;
    }
  }

  void between_statements() {
    look_for_events();
    for (Trap& trap : traps_) {
      const bool may_fire = trap.state == Trapping::on && !trap.running && !state<Flow>().handling;
      if (trap.pending && may_fire && is_set(trap.subroutine)) fire(trap);
    }
  }

  void fire(Trap& trap) {
    struct Running {
      Trap& trap;
      retrace::Machine& machine;
      ~Running() {
        trap.running = false;
        machine.request_statement_hook();
      }
    } const running{trap, machine_};
    trap.pending = false;
    trap.running = true;
    ++state<Sleep>().traps_fired;
    if (&trap == &timer()) machine_.rest({retrace::Rest::timer, true});
    if (&trap == &play()) machine_.rest({retrace::Rest::sound, true});
    GOSUB(trap.subroutine);
  }

  retrace::Machine& machine_;
  std::array<Trap, last_key + 7> traps_{};  // keys from 1, four buttons, the timer, the music
  Time interval_{};
  Time due_{};
  std::array<std::int64_t, 4> presses_{};
};

Trap& button_trap(Number button) {
  const int number = button.to_integer();
  require(number >= 0 && number <= 6 && number % 2 == 0);
  machine().use_joysticks();
  return state<Traps>().button(number);
}

}  // namespace

void define_trap_key(int key, int flags, int scan_code) {
  state<Traps>().user_keys.at(key) = {flags, scan_code};
}

void reset_traps() { state<Traps>().reset(); }

}  // namespace detail

using detail::jump;
using detail::require;
using detail::state;
using detail::Traps;

void ON_TIMER(Number seconds, Target subroutine) {
  const std::int32_t interval = seconds.to_long();
  require(interval >= 1 && interval <= 86400);
  state<Traps>().set_interval(interval);
  state<Traps>().timer().subroutine = subroutine;
  jump();
}

void ON_KEY(Number key, Target subroutine) {
  const int number = key.to_integer();
  require(detail::is_key_number(number));
  state<Traps>().key(number).subroutine = subroutine;
  jump();
}

void ON_PLAY(Number notes, Target subroutine) {
  const int limit = notes.to_integer();
  require(limit >= 1 && limit <= 32);
  state<Traps>().notes_limit = limit;
  state<Traps>().play().subroutine = subroutine;
  jump();
}

void ON_STRIG(Number button, Target subroutine) {
  detail::button_trap(button).subroutine = subroutine;
  jump();
}

void ON_PEN(Target /*subroutine*/) { jump(); }

void TIMER_TRAP(Trapping how) {
  state<Traps>().set(state<Traps>().timer(), how);
  jump();
}

void KEY_TRAP(Number key, Trapping how) {
  const int number = key.to_integer();
  require(number == 0 || detail::is_key_number(number));
  Traps& traps = state<Traps>();
  for (int each = 1; each <= detail::last_key; ++each) {
    if (each == number || number == 0) traps.set(traps.key(each), how);
  }
  jump();
}

void PLAY_TRAP(Trapping how) {
  state<Traps>().set(state<Traps>().play(), how);
  jump();
}

void STRIG_TRAP(Number button, Trapping how) {
  state<Traps>().set(detail::button_trap(button), how);
  jump();
}

void PEN_TRAP(Trapping /*how*/) { jump(); }

}  // namespace qb
