// The time of day: the BIOS counts ticks, and DOS turns them into hundredths of a second.
// Follows IBM's AT BIOS listing and the clock driver of MS-DOS 4.0.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <retrace/emu/bios_data.hpp>
#include <string_view>

namespace retrace {

inline constexpr std::uint32_t ticks_per_day = 1'573'040;

constexpr std::int64_t hundredths_from_ticks(std::int64_t ticks) { return ticks * 327'680 / 59'659; }

constexpr std::uint32_t ticks_from_hundredths(std::int64_t hundredths) {
  return static_cast<std::uint32_t>(hundredths * 59'659 / 327'680);
}

// The first tick at which the clock reads `seconds` after midnight, or more.
constexpr std::uint32_t first_tick_at(std::int64_t seconds) {
  const std::uint32_t tick = ticks_from_hundredths(seconds * 100);
  return hundredths_from_ticks(tick) < seconds * 100 ? tick + 1 : tick;
}

// The first tick of "HH:MM:SS" or "HH:MM".
std::optional<std::uint32_t> parse_time_of_day(std::string_view text);

class DosClock {
 public:
  DosClock(BiosData& data, std::uint32_t ticks, std::chrono::sys_days date);

  // What the BIOS does on IRQ 0.
  void tick();
  std::uint32_t ticks() const { return data_.dword(BiosData::ticks); }
  // Interrupts since boot, which no POKE and no midnight disturbs.
  std::int64_t ticks_since_boot() const { return ticks_since_boot_; }

  // Reading the time also lets DOS notice midnight. If two midnights pass unnoticed, the date loses a day.
  std::int64_t hundredths();
  std::chrono::sys_days date();

  void set_hundredths(std::int64_t hundredths);
  void set_date(std::chrono::sys_days date);

 private:
  void notice_midnight();

  BiosData& data_;
  std::chrono::sys_days date_;
  std::int64_t ticks_since_boot_ = 0;
};

}  // namespace retrace
