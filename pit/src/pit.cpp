#include <algorithm>
#include <retrace/pit/pit.hpp>
#include <utility>

namespace retrace {
namespace {

std::int64_t clock_at(Time time) { return std::chrono::floor<PitClocks>(time).count(); }

std::int64_t high_half(std::int64_t divisor) { return (divisor + 1) / 2; }

// An odd count first steps by 1 in the high half and by 3 in the low half, then by 2.
std::int64_t square_wave_count(std::int64_t divisor, std::int64_t phase) {
  const bool high = phase < high_half(divisor);
  const std::int64_t steps = high ? phase : phase - high_half(divisor);
  if (steps == 0) return divisor;
  return divisor - 2 * steps + (divisor % 2) * (high ? 1 : -1);
}

}  // namespace

void PitChannel::control(Time now, std::uint8_t word) {
  const auto access = static_cast<Access>(word >> 4 & 3);
  if (access == Access::latch) return latch_count(now);
  hold(clock_at(now));
  control_bits_ = word & 0x3F;
  access_ = access;
  mode_ = word >> 1 & 7;
  if (mode_ > 5) mode_ -= 4;
  loaded_ = low_byte_read_ = false;
  latch_.reset();
  status_latch_.reset();
  low_byte_written_.reset();
}

void PitChannel::write(Time now, std::uint8_t byte) {
  const std::int64_t clock = clock_at(now);
  if (access_ == Access::both && !low_byte_written_) {
    low_byte_written_ = byte;
    if (mode_ == 0) hold(clock);
    return;
  }
  const int value = access_ == Access::low ? byte : byte << 8 | low_byte_written_.value_or(0);
  low_byte_written_.reset();
  load(clock, static_cast<std::uint16_t>(value));
}

void PitChannel::latch_count(Time now) {
  if (!latch_) latch_ = count(now);
}

void PitChannel::latch_status(Time now) {
  const bool count_waits = !loaded_ || clock_at(now) < switch_clock_;
  if (!status_latch_) status_latch_ = (output(now) ? 0x80 : 0) | (count_waits ? 0x40 : 0) | control_bits_;
}

std::uint8_t PitChannel::read(Time now) {
  if (const auto status = std::exchange(status_latch_, std::nullopt)) return *status;
  const std::uint16_t value = latch_.value_or(count(now));
  const bool high = access_ == Access::high || (access_ == Access::both && low_byte_read_);
  low_byte_read_ = access_ == Access::both && !high;
  if (!low_byte_read_) latch_.reset();
  return static_cast<std::uint8_t>(high ? value >> 8 : value);
}

void PitChannel::set_gate(Time now, bool high) {
  if (high == gate_) return;
  gate_ = high;
  const std::int64_t clock = clock_at(now);
  if (!high) {
    if (!gate_triggered()) hold(clock);
  } else if (loaded_ && (periodic() || gate_triggered())) {
    start(clock);
  } else if (loaded_) {
    run_.origin = clock - held_;
    running_ = true;
  }
}

std::uint16_t PitChannel::count(Time now) const {
  const std::int64_t clock = clock_at(now);
  const std::int64_t divisor = run_at(clock).divisor;
  const std::int64_t clocks = periodic() ? elapsed(clock) % divisor : elapsed(clock);
  return static_cast<std::uint16_t>(mode_ == 3 ? square_wave_count(divisor, clocks) : divisor - clocks);
}

bool PitChannel::output(Time now) const {
  if (!loaded_ || (!running_ && mode_ != 0)) return mode_ != 0;
  const std::int64_t clock = clock_at(now);
  const std::int64_t divisor = run_at(clock).divisor;
  switch (mode_) {
    case 0:
    case 1: return elapsed(clock) >= divisor;
    case 2: return elapsed(clock) % divisor != divisor - 1;
    case 3: return elapsed(clock) % divisor < high_half(divisor);
    default: return elapsed(clock) != divisor;
  }
}

Time PitChannel::next_rise(Time now) const {
  if (!running_) return never;
  const std::int64_t clock = clock_at(now);
  if (!periodic()) {
    const std::int64_t rise = run_.origin + run_.divisor + (mode_ >= 4 ? 1 : 0);
    return rise > clock ? Time{PitClocks{rise}} : never;
  }
  if (clock < switch_clock_) {
    const bool rises_at_switch = run_.origin == switch_clock_;
    return PitClocks{rises_at_switch ? switch_clock_ : run_.origin + run_.divisor};
  }
  return PitClocks{run_.origin + (elapsed(clock) / run_.divisor + 1) * run_.divisor};
}

std::int64_t PitChannel::elapsed(std::int64_t clock) const {
  return running_ ? std::max<std::int64_t>(clock - run_at(clock).origin, 0) : held_;
}

void PitChannel::load(std::int64_t clock, std::uint16_t value) {
  divisor_ = value == 0 ? 65'536 : value;
  loaded_ = true;
  if (periodic() && running_) {
    switch_at_next_reload(clock);
  } else if (!gate_triggered()) {
    start(clock);
    running_ = gate_;
  }
}

// The count is taken on the clock after the one in which it was written.
void PitChannel::start(std::int64_t clock) {
  run_ = {divisor_, clock + 1};
  switch_clock_ = held_ = 0;
  running_ = true;
}

void PitChannel::hold(std::int64_t clock) {
  held_ = elapsed(clock);
  run_ = run_at(clock);
  switch_clock_ = 0;
  running_ = false;
}

void PitChannel::switch_at_next_reload(std::int64_t clock) {
  const Run current = run_at(clock);
  const std::int64_t period_start = current.origin + elapsed(clock) / current.divisor * current.divisor;
  const std::int64_t fall = period_start + high_half(current.divisor);
  const bool at_fall = mode_ == 3 && clock < fall;
  earlier_run_ = current;
  switch_clock_ = at_fall ? fall : period_start + current.divisor;
  run_ = {divisor_, at_fall ? fall - high_half(divisor_) : switch_clock_};
}

std::uint8_t Pit::in(Time now, std::uint16_t port) {
  const int number = port & 3;
  return number == 3 ? 0xFF : channels_[number].read(now);
}

void Pit::out(Time now, std::uint16_t port, std::uint8_t value) {
  const int number = port & 3;
  if (number != 3) {
    channels_[number].write(now, value);
  } else if (value >> 6 != 3) {
    channels_[value >> 6].control(now, value);
  } else {
    for (int each = 0; each < 3; ++each) {
      if ((value & 2 << each) == 0) continue;
      if ((value & 0x20) == 0) channels_[each].latch_count(now);
      if ((value & 0x10) == 0) channels_[each].latch_status(now);
    }
  }
}

}  // namespace retrace
