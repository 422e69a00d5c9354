#include "control/traps.hpp"

#include "control/flow.hpp"
#include "core/state.hpp"
#include "sound/note_queue.hpp"

namespace qb {
namespace detail {
namespace {

constexpr int grey_flag = 128;

bool is_key_number(int key) { return (key >= 1 && key <= Traps::last_user_key) || key == 30 || key == 31; }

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

Trap& button_trap(Number button) {
  const int number = button.to_integer();
  require(number >= 0 && number <= 6 && number % 2 == 0);
  return state().traps.button(number);
}

}  // namespace

Traps::Traps() : machine_(machine()) {}

void Traps::set(Trap& trap, Trapping how) {
  take_notes_and_buttons();  // what happened while it was off must not count
  if (&trap == &timer() && !trap.listens()) start_timer();
  trap.state = how.state;
  trap.pending &= trap.listens();
  if (how.state == Trapping::on) trap.running = false;
  machine_.keyboard().trap = [this](retrace::Key key, std::uint8_t flags) { return key_pressed(key, flags); };
  machine_.set_statement_hook([this] { between_statements(); });
  machine_.request_attention();
}

void Traps::set_interval(std::int32_t seconds) {
  interval_ = retrace::tick_period * (std::int64_t{seconds} * 182 / 10);
  start_timer();
}

void Traps::reset() {
  traps_ = {};
  machine_.cancel(this);
  machine_.keyboard().trap = nullptr;
  machine_.set_statement_hook(nullptr);
}

bool Traps::may_fire_without_input() const {
  return traps_[timer_index].state == Trapping::on || traps_[play_index].state == Trapping::on;
}

// QBasic counts ticks, so the interval runs from the latest one.
void Traps::start_timer() {
  machine_.cancel(this);
  if (interval_ == retrace::Time::zero()) return;
  const auto expire = [this] {
    timer().signal();
    start_timer();
  };
  machine_.schedule(machine_.now() - machine_.now() % retrace::tick_period + interval_, expire, this);
}

bool Traps::key_pressed(retrace::Key pressed, int flags) {
  flags = with_any_shift((flags & ~grey_flag) | (pressed.grey ? grey_flag : 0));
  int number = pressed.grey ? 0 : fixed_key_number(pressed.scan_code);
  for (int user = first_user_key; user <= last_user_key && !key(number).listens(); ++user) {
    const auto& [wanted, scan_code] = user_keys_[user];
    if (scan_code == pressed.scan_code && with_any_shift(wanted) == flags) number = user;
  }
  key(number).signal();
  return key(number).listens();
}

// The start of a note and the press of a button are both events of the Machine, so this is called after each.
void Traps::take_notes_and_buttons() {
  if (state().notes.take_fall_to(notes_limit_ - 1)) play().signal();
  // Buttons 0 and 2 are the first of each stick, 4 and 6 the second.
  for (int i = 0; i < 4; ++i) {
    const auto presses = machine_.joystick(i % 2).presses[i / 2];
    if (std::exchange(presses_[i], presses) != presses) button(2 * i).signal();
  }
}

void Traps::between_statements() {
  take_notes_and_buttons();
  for (Trap& trap : traps_) {
    const bool may_fire = trap.state == Trapping::on && !trap.running && !state().flow.handling;
    if (trap.pending && may_fire && is_set(trap.subroutine)) fire(trap);
  }
}

void Traps::fire(Trap& trap) {
  struct Running {
    Trap& trap;
    retrace::Machine& machine;
    ~Running() {
      trap.running = false;
      machine.request_attention();
    }
  } const running{trap, machine_};
  trap.pending = false;
  trap.running = true;
  ++count_fired_;
  if (&trap == &timer()) observers().rest({retrace::Rest::timer, true});
  if (&trap == &play()) observers().rest({retrace::Rest::sound, true});
  GOSUB(trap.subroutine);
}

}  // namespace detail

using detail::jump;
using detail::require;
using detail::state;
using detail::Traps;

void ON_TIMER(Number seconds, Target subroutine) {
  const std::int32_t interval = seconds.to_long();
  require(interval >= 1 && interval <= 86400);
  state().traps.set_interval(interval);
  state().traps.timer().subroutine = subroutine;
  jump();
}

void ON_KEY(Number key, Target subroutine) {
  const int number = key.to_integer();
  require(detail::is_key_number(number));
  state().traps.key(number).subroutine = subroutine;
  jump();
}

void ON_PLAY(Number notes, Target subroutine) {
  const int limit = notes.to_integer();
  require(limit >= 1 && limit <= 32);
  state().traps.set_notes_limit(limit);
  state().traps.play().subroutine = subroutine;
  jump();
}

void ON_STRIG(Number button, Target subroutine) {
  detail::button_trap(button).subroutine = subroutine;
  jump();
}

void ON_PEN(Target /*subroutine*/) { jump(); }

void TIMER_TRAP(Trapping how) {
  state().traps.set(state().traps.timer(), how);
  jump();
}

void KEY_TRAP(Number key, Trapping how) {
  const int number = key.to_integer();
  require(number == 0 || detail::is_key_number(number));
  Traps& traps = state().traps;
  for (int each = 1; each <= Traps::last_key; ++each) {
    if (each == number || number == 0) traps.set(traps.key(each), how);
  }
  jump();
}

void PLAY_TRAP(Trapping how) {
  state().traps.set(state().traps.play(), how);
  jump();
}

void STRIG_TRAP(Number button, Trapping how) {
  state().traps.set(detail::button_trap(button), how);
  jump();
}

void PEN_TRAP(Trapping /*how*/) { jump(); }

}  // namespace qb
