// The Intel 8253 programmable interval timer: three 16-bit counters on one 1.193 MHz clock.
//
//   40h  channel 0   its output is IRQ 0, the 55 ms tick
//   41h  channel 1   RAM refresh
//   42h  channel 2   the speaker; port 61h holds its gate
//   43h  control     bits 7-6 channel
//                    bits 5-4 access: 00 latch, 01 low byte, 10 high byte, 11 low then high
//                    bits 3-1 mode
//                    channel 3 is the 8254's read-back: bits 3-1 pick channels, whose count is latched if
//                    bit 5 is 0, and whose status (output, no count yet, control bits) if bit 4 is
//
//   mode 0  ______/~~~~~~~~   goes high when the count runs out
//   mode 1  ~\_____/~~~~~~~   the same, started by a rise of the gate
//   mode 2  ~~~~~\_/~~~~\_/   low for one clock in N
//   mode 3  ~~~\___/~~~\___   square wave; counts by two and reloads every half period
//   mode 4  ~~~~~~\_/~~~~~~   low for one clock when the count runs out
//   mode 5  ~~~~~~\_/~~~~~~   the same, started by a rise of the gate
//
// Nothing ticks: counts and outputs are computed from the time when somebody asks.
// Follows Intel's 8253 data sheet, with the read-back of the AT's 8254. Not emulated: BCD counting.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <retrace/pit/time.hpp>

namespace retrace {

class PitChannel {
 public:
  void control(Time now, std::uint8_t word);
  void write(Time now, std::uint8_t byte);
  std::uint8_t read(Time now);
  void latch_count(Time now);
  void latch_status(Time now);
  void set_gate(Time now, bool high);

  std::uint16_t count(Time now) const;
  bool output(Time now) const;
  // The first instant after `now` at which the output rises, or `never`.
  Time next_rise(Time now) const;

  int mode() const { return mode_; }
  bool running() const { return running_; }
  // The count written last, 1 to 65,536.
  std::int64_t divisor() const { return divisor_; }

 private:
  enum class Access { latch, low, high, both };

  // Counting down from `divisor` since clock number `origin`.
  struct Run {
    std::int64_t divisor = 65'536;
    std::int64_t origin = 0;
  };

  bool periodic() const { return mode_ == 2 || mode_ == 3; }
  bool gate_triggered() const { return mode_ == 1 || mode_ == 5; }
  const Run& run_at(std::int64_t clock) const { return clock >= switch_clock_ ? run_ : earlier_run_; }
  std::int64_t elapsed(std::int64_t clock) const;
  void load(std::int64_t clock, std::uint16_t value);
  void start(std::int64_t clock);
  void hold(std::int64_t clock);
  void switch_at_next_reload(std::int64_t clock);

  std::uint8_t control_bits_ = 0x30;
  int mode_ = 0;
  Access access_ = Access::both;
  bool gate_ = true;
  bool loaded_ = false;
  bool running_ = false;
  std::int64_t divisor_ = 65'536;
  std::int64_t held_ = 0;  // clocks counted before it stopped

  // A new count in a periodic mode waits for a reload; until then the earlier run goes on.
  Run run_;
  Run earlier_run_;
  std::int64_t switch_clock_ = 0;

  std::optional<std::uint16_t> latch_;
  std::optional<std::uint8_t> status_latch_;
  std::optional<std::uint8_t> low_byte_written_;
  bool low_byte_read_ = false;
};

class Pit {
 public:
  static constexpr bool decodes(std::uint16_t port) { return port >= 0x40 && port <= 0x43; }

  std::uint8_t in(Time now, std::uint16_t port);
  void out(Time now, std::uint16_t port, std::uint8_t value);

  PitChannel& channel(int number) { return channels_.at(number); }
  const PitChannel& channel(int number) const { return channels_.at(number); }

 private:
  std::array<PitChannel, 3> channels_;
};

}  // namespace retrace
