// The virtual clock. It reads `deadline_` less the meter's budget, so a statement moves it with one
// subtraction. When the budget runs out, the Machine takes a *turn*.
//
// Observers cause turns too, at any times they like. So nothing that the program can notice may depend on a
// turn itself: handlers, traps and the end of a wait all follow from the program's own events.
#include <algorithm>
#include <exception>
#include <retrace/emu/machine.hpp>
#include <utility>

namespace retrace {
namespace {

// With channel 0 stopped, no event may ever be due.
constexpr Time longest_wait = from_seconds(1);

constinit thread_local Machine* active_machine = nullptr;
constexpr detail::Meter idle_meter{.left = never.count(), .pending = 0, .cycle = 1};

}  // namespace

constinit thread_local detail::Meter detail::meter = idle_meter;

void detail::meter_ran_out(bool between_statements) { active_machine->take_turn(between_statements); }

Machine& Machine::active() { return *active_machine; }

Machine::Active::Active(Machine& machine) : previous_(activate(&machine)) {}

Machine::Active::~Active() { activate(previous_); }

// Gives the one that was active.
Machine* Machine::activate(Machine* machine) {
  if (active_machine != nullptr) {
    active_machine->resting_meter_ = detail::meter;
    active_machine->meter_ = &active_machine->resting_meter_;
  }
  detail::meter = machine != nullptr ? machine->resting_meter_ : idle_meter;
  if (machine != nullptr) machine->meter_ = &detail::meter;
  return std::exchange(active_machine, machine);
}

void Machine::set_cpu(Cpu cpu) {
  cpu_ = {std::clamp(cpu.cycles, Cpu::slowest, Cpu::fastest)};
  meter_->cycle = from_seconds(1e-3 / cpu_.cycles).count();
}

void Machine::wait_until(Time time) {
  if (time > now()) meter_->left -= (time - now()).count();
  if (meter_->left <= 0) take_turn(false);
}

void Machine::wait_for_event() {
  const Time latest = now() + longest_wait;
  const std::int64_t seen = events_run_;
  while (events_run_ == seen && now() < latest && !is_unwinding()) wait_until(std::min(next_turn(), latest));
}

void Machine::wait_for_input() {
  observers_.rest({Rest::keys, true});
  stop_if_out_of_keys();
  wait_for_event();
}

void Machine::settle_picture(bool after_retrace) {
  scan_from(now());
  observers_.rest({Rest::end, true});
  const Beam& beam = card_now().beam();
  const bool latch_passed = beam.line(now()) >= beam.timing().first_retrace_line;
  const bool needs_latch = after_retrace || beam.latched_address() != card_.registers().crtc.start_address();
  const std::int64_t frame = beam.frame_number() + (latch_passed && needs_latch ? 2 : 1);
  while (beam.frame_number() < frame || beam.line(now()) < beam.timing().lines_shown) {
    wait_until(beam.next_stop_time());
  }
}

void Machine::schedule(Time time, std::function<void()> call, const void* owner) {
  events_.add(std::max(time, now()), std::move(call), owner);
  rearm();
}

void Machine::stop(Stop::Reason reason) {
  if (!stop_) stop_ = Stop{reason};
  rearm();
}

void Machine::stop_at(Time time, Stop::Reason reason, const void* owner) {
  schedule(
      time, [this, reason] { stop(reason); }, owner);
}

void Machine::stop_now(Stop::Reason reason) {
  observers_.stopping();
  throw Stop{reason};
}

void Machine::resume() {
  stop_.reset();
  keyboard_.cancel_pause_and_break();
  rearm();
}

void Machine::request_attention() {
  hook_due_ = handlers_due_ = true;
  rearm();
}

bool Machine::is_unwinding() const { return std::uncaught_exceptions() > exceptions_at_boot_; }

void Machine::take_turn(bool between_statements) {
  if (is_unwinding()) return;  // a destructor that spends time must not throw
  run_until(now(), between_statements);
  while (keyboard_.paused()) {
    stop_if_out_of_keys();
    run_until(std::min(next_turn(), now() + longest_wait), false);
  }
  if (std::exchange(handlers_due_, false) && hooks_ != nullptr) {
    rearm();
    hooks_->run_handlers();
  }
  const bool run_hook = between_statements && std::exchange(hook_due_, false) && statement_hook_;
  rearm();
  if (between_statements) observers_.between_statements();
  if (run_hook) {
    const auto hook = statement_hook_;  // it may replace itself
    hook();
  }
}

// Each call finds the clock at its own time, although the statement has already spent past that.
void Machine::run_until(Time time, bool spent_as_cycles) {
  while (!stop_) {
    const Time due = next_turn();
    set_clock(std::min(due, time), std::min(due, time));
    if (due > time) return;
    const std::int64_t cycle = meter_->cycle;
    next_event() == due ? run_events() : observers_.run_until(due);
    // The cycles after a change of speed take the new time. An optimised port pays for several statements at
    // once, and would otherwise end at another time than the interpreter.
    if (spent_as_cycles) time += Time{(time - due).count() / cycle * (meter_->cycle - cycle)};
  }
  stop_now(stop_->reason);
}

void Machine::run_events() {
  const Time time = now();
  ++events_run_;
  hook_due_ = handlers_due_ = true;
  if (card_.next_event() <= time) card_.catch_up(time);  // so that observers hear of things in order
  if (next_tick_ <= time) {
    next_tick_ = pit_.channel(0).next_rise(time);
    const bool masked = (irq_mask_ & 1) != 0;
    if (!masked && (hooks_ == nullptr || !hooks_->take_tick())) dos_clock_.tick();
    observers_.notify({Event::tick, time, dos_clock_.ticks()});
  }
  if (keyboard_.next_repeat() <= time) keyboard_.repeat();
  events_.run_until(time);
  inputs_.deliver_until(time);
  if (keyboard_.break_pressed()) stop(Stop::interrupted);
}

Time Machine::next_event() const {
  return std::min({next_tick_, keyboard_.next_repeat(), events_.next_time(), inputs_.next_time()});
}

void Machine::set_clock(Time time, Time deadline) {
  deadline_ = deadline;
  meter_->left = (deadline - time).count();
}

void Machine::rearm() {
  const bool at_once =
      stop_ || handlers_due_ || (hook_due_ && statement_hook_) || observers_.watches_statements();
  set_clock(now(), at_once ? now() : next_turn());
}

void Machine::stop_if_out_of_keys() {
  if (inputs_.expects_more() || observers_.may_type()) return;
  rearm();
  stop_now(Stop::out_of_keys);
}

}  // namespace retrace
