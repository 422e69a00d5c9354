// The AT's battery-backed clock and its 64 bytes of setup, a Motorola MC146818.
//
//   70h  which register      0, 2, 4  second, minute, hour       0Ah  bit 7: the time is about to change
//   71h  its value           6        day of the week, from 1    0Ch  bits 6, 4: a period, a second has
//   passed
//                            7, 8, 9  day, month, year           10h  diskette drives
//                            32h      century                    15h  kilobytes of memory
//
// It has its own crystal, so it keeps time when a program changes the tick. Nothing ticks: the registers
// are computed from the time. Not emulated: its interrupt, the alarm, and any format but 24 hours in BCD.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <retrace/pit/time.hpp>

namespace retrace {

class Cmos {
 public:
  static constexpr bool decodes(std::uint16_t port) { return port == 0x70 || port == 0x71; }

  Cmos();

  std::uint8_t in(Time now, std::uint16_t port);
  void out(Time now, std::uint16_t port, std::uint8_t value);

  std::uint8_t read(Time now, int index);
  void write(Time now, int index, std::uint8_t value);

  void set_date(Time now, std::chrono::year_month_day date);
  void set_hundredths(Time now, std::int64_t since_midnight);

 private:
  void catch_up(Time now);
  std::uint8_t take_flags(Time now);

  std::array<std::uint8_t, 64> bytes_{};
  int index_ = 0;
  Time second_began_{};  // the one that the registers show
  Time flags_read_{};
};

}  // namespace retrace
