#include <charconv>
#include <retrace/emu/dos_clock.hpp>

namespace retrace {

std::optional<std::uint32_t> parse_time_of_day(std::string_view text) {
  std::int64_t seconds = 0;
  int fields = 0;
  for (const unsigned limit : {24, 60, 60}) {
    if (fields == 2 && text.empty()) return first_tick_at(seconds * 60);
    if (fields++ > 0) {
      if (!text.starts_with(':')) return std::nullopt;
      text.remove_prefix(1);
    }
    unsigned value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || value >= limit) return std::nullopt;
    text.remove_prefix(end - text.data());
    seconds = seconds * 60 + value;
  }
  return text.empty() ? std::optional(first_tick_at(seconds)) : std::nullopt;
}

DosClock::DosClock(BiosData& data, std::uint32_t ticks, std::chrono::sys_days date)
    : data_(data), date_(date) {
  data_.set_dword(BiosData::ticks, ticks);
}

void DosClock::tick() {
  ++ticks_since_boot_;
  const std::uint32_t count = ticks() + 1;
  const bool midnight = count == ticks_per_day;
  data_.set_dword(BiosData::ticks, midnight ? 0 : count);
  if (midnight) data_.set_byte(BiosData::midnight_flag, 1);

  // Programs use the diskette motor's count as a timer. It stops at 0 as in DOSBox; IBM's BIOS lets it wrap.
  const unsigned motor_ticks = data_.byte(BiosData::motor_ticks);
  if (motor_ticks > 0) data_.set_byte(BiosData::motor_ticks, motor_ticks - 1);
  data_.set_byte(BiosData::motor_status,
                 data_.byte(BiosData::motor_status) & (motor_ticks > 1 ? 0xFF : 0xF0));
}

std::int64_t DosClock::hundredths() {
  notice_midnight();
  return hundredths_from_ticks(ticks());
}

std::chrono::sys_days DosClock::date() {
  notice_midnight();
  return date_;
}

void DosClock::set_hundredths(std::int64_t hundredths) {
  notice_midnight();
  data_.set_dword(BiosData::ticks, ticks_from_hundredths(hundredths));
}

void DosClock::set_date(std::chrono::sys_days date) {
  notice_midnight();
  date_ = date;
}

void DosClock::notice_midnight() {
  if (data_.byte(BiosData::midnight_flag) == 0) return;
  data_.set_byte(BiosData::midnight_flag, 0);
  date_ += std::chrono::days{1};
}

}  // namespace retrace
