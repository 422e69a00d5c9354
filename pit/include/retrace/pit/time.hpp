// Virtual time, and the crystals that every rate derives from.
#pragma once

#include <chrono>
#include <cstdint>

namespace retrace {

// One cycle of the motherboard's crystal: 315/22 MHz, four times the NTSC colour carrier.
using CrystalCycle = std::ratio<22, 315'000'000>;

// A span, or an instant counted from boot, in 1/1024 of a crystal cycle. 64 bits last 19.9 years.
using Time = std::chrono::duration<std::int64_t, std::ratio_divide<CrystalCycle, std::ratio<1024>>>;

// The 8253 counts every twelfth crystal cycle: 13,125,000/11 Hz.
using PitClocks = std::chrono::duration<std::int64_t, std::ratio_multiply<CrystalCycle, std::ratio<12>>>;

// Later than any run, with room left to add to it.
inline constexpr Time never = Time::max() / 2;

// The BIOS lets channel 0 count its full range: 54.925 ms.
inline constexpr Time tick_period = PitClocks{65'536};

// Dot clocks, in hertz.
inline constexpr double ega_200_line_clock = double{CrystalCycle::den} / CrystalCycle::num;
inline constexpr double ega_350_line_clock = 16'257'000;
inline constexpr double vga_640_dot_clock = 25'175'000;
inline constexpr double vga_720_dot_clock = 28'322'000;

constexpr double to_seconds(Time time) { return std::chrono::duration<double>(time).count(); }

constexpr Time from_seconds(double seconds) {
  if (seconds >= to_seconds(never)) return never;
  return std::chrono::round<Time>(std::chrono::duration<double>(seconds));
}

}  // namespace retrace
