// The virtual clock. It reads `deadline_` less the meter's budget, so a statement moves it with one
// subtraction. Where the deadlines fall never changes what a program computes.
#include <algorithm>
#include <exception>
#include <retrace/emu/machine.hpp>
#include <utility>

namespace retrace {
namespace {

// With channel 0 stopped and no host, no event may ever be due.
constexpr Time longest_wait = from_seconds(1);

constinit thread_local Machine* active_machine = nullptr;
constexpr detail::Meter idle_meter{.left = never.count(), .pending = 0, .cycle = 1};

}  // namespace

constinit thread_local detail::Meter detail::meter = idle_meter;

void detail::meter_ran_out(bool between_statements) { active_machine->take_turn(between_statements); }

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

double Machine::timer_seconds() const {
  const std::int64_t ticks = dos_clock_.ticks();
  if (!cures_.timer || next_tick_ == never) return static_cast<double>(hundredths_from_ticks(ticks)) / 100;
  const double to_go = to_seconds(next_tick_ - now()) / to_seconds(PitClocks{pit_.channel(0).divisor()});
  return (static_cast<double>(ticks) + std::clamp(1 - to_go, 0., 1.)) * to_seconds(tick_period);
}

void Machine::wait_until(Time time) {
  if (time > now()) meter_->left -= (time - now()).count();
  if (meter_->left <= 0) take_turn(false);
}

void Machine::wait_for_event() { wait_until(std::min(next_event(), now() + longest_wait)); }

void Machine::wait_for_input() {
  rest({Rest::keys, true});
  stop_if_out_of_keys();
  wait_for_event();
}

void Machine::settle_picture() {
  scan_from(now());
  rest({Rest::end, true});
  const Beam& beam = card_now().beam();
  const bool latch_passed = beam.line(now()) >= beam.timing().first_retrace_line;
  const bool needs_latch = cures_.flicker || beam.latched_address() != card_.registers().crtc.start_address();
  const std::int64_t frame = beam.frame_number() + (latch_passed && needs_latch ? 2 : 1);
  while (beam.frame_number() < frame || beam.line(now()) < beam.timing().lines_shown) {
    wait_until(beam.next_stop_time());
  }
}

void Machine::schedule(Time time, std::function<void()> call, const void* owner) {
  scheduled_.emplace(std::max(time, now()), Scheduled{std::move(call), owner});
  rearm();
}

void Machine::cancel(const void* owner) {
  std::erase_if(scheduled_, [owner](const auto& entry) { return entry.second.owner == owner; });
}

void Machine::stop(Stop::Reason reason) {
  if (!stop_) stop_ = Stop{reason};
  rearm();
}

void Machine::stop_at(Time time) {
  schedule(time, [this] { stop(Stop::time_limit); });
}

void Machine::stop_now(Stop::Reason reason) {
  for (const Attached& attached : hosts_) attached.host->stopping();
  throw Stop{reason};
}

void Machine::resume() {
  stop_.reset();
  keyboard_.cancel_pause_and_break();
  rearm();
}

void Machine::request_statement_hook() {
  hook_due_ = true;
  rearm();
}

void Machine::report_statements(bool on, const void* owner) {
  if (on) {
    statement_watchers_.insert(owner);
  } else {
    statement_watchers_.erase(owner);
  }
  rearm();
}

void Machine::take_turn(bool between_statements) {
  // A destructor that spends while the stack unwinds must not throw.
  if (std::uncaught_exceptions() > exceptions_at_boot_) return;
  run_until(now());
  while (keyboard_.paused()) {
    stop_if_out_of_keys();
    run_until(std::min(next_event(), now() + longest_wait));
  }
  if (hooks != nullptr) {
    rearm();
    hooks->run_handlers();
  }
  const bool run_hook = between_statements && std::exchange(hook_due_, false) && statement_hook_;
  rearm();
  if (between_statements && !statement_watchers_.empty()) {
    report_drawing();
    for (const Attached& attached : hosts_) attached.host->between_statements(*this);
  }
  if (run_hook) {
    const auto hook = statement_hook_;  // it may replace itself
    hook();
  }
}

// Each event sees the clock at its own time, although the statement has already spent past it.
void Machine::run_until(Time time) {
  while (!stop_) {
    const Time due = next_event();
    set_clock(std::min(due, time), std::min(due, time));
    if (due > time) return;
    run_events_due();
  }
  stop_now(stop_->reason);
}

void Machine::run_events_due() {
  const Time time = now();
  hook_due_ = true;
  if (card_.next_event() <= time) card_.catch_up(time);
  if (next_tick_ <= time) {
    next_tick_ = pit_.channel(0).next_rise(time);
    const bool masked = (irq_mask & 1) != 0;
    if (!masked && (hooks == nullptr || !hooks->take_tick())) dos_clock_.tick();
    notify({Event::tick, time, dos_clock_.ticks()});
  }
  if (keyboard_.next_repeat() <= time) keyboard_.repeat();
  while (!scheduled_.empty() && scheduled_.begin()->first <= time)
    scheduled_.extract(scheduled_.begin()).mapped().call();
  for (Attached& attached : hosts_) {
    if (attached.next_poll <= time) attached.next_poll = std::max(attached.host->poll(*this), time + Time{1});
  }
  if (keyboard_.break_pressed()) stop(Stop::interrupted);
}

Time Machine::next_event() const {
  Time due = std::min({next_tick_, card_.next_event(), keyboard_.next_repeat()});
  if (!scheduled_.empty()) due = std::min(due, scheduled_.begin()->first);
  for (const Attached& attached : hosts_) due = std::min(due, attached.next_poll);
  return due;
}

void Machine::set_clock(Time time, Time deadline) {
  deadline_ = deadline;
  meter_->left = (deadline - time).count();
}

void Machine::rearm() {
  const bool every_statement = stop_ || !statement_watchers_.empty() || (hook_due_ && statement_hook_);
  set_clock(now(), every_statement ? now() : next_event());
}

void Machine::stop_if_out_of_keys() {
  const auto may_type = [](const Attached& attached) { return attached.host->may_type(); };
  if (std::ranges::any_of(hosts_, may_type)) return;
  rearm();
  stop_now(Stop::out_of_keys);
}

}  // namespace retrace
