#include <numeric>
#include <retrace/emu/cmos.hpp>

namespace retrace {
namespace {

namespace cmos {
enum Register {
  second = 0x00,
  minute = 0x02,
  hour = 0x04,
  weekday = 0x06,
  day = 0x07,
  month = 0x08,
  year = 0x09,
  rate = 0x0A,
  format = 0x0B,
  flags = 0x0C,
  battery = 0x0D,
  diskettes = 0x10,
  equipment = 0x14,
  kilobytes = 0x15,
  checksum = 0x2E,
  century = 0x32
};
}  // namespace cmos

constexpr Time cmos_second = from_seconds(1);
constexpr Time update_warning = from_seconds(2228e-6);

constexpr std::uint8_t to_bcd(std::int64_t number) {
  return static_cast<std::uint8_t>(number / 10 % 10 * 16 + number % 10);
}

constexpr int from_bcd(std::uint8_t digits) { return digits / 16 * 10 + digits % 16; }

}  // namespace

Cmos::Cmos() {
  bytes_[cmos::rate] = 0x26;       // 1,024 periods a second
  bytes_[cmos::format] = 0x02;     // 24 hours
  bytes_[cmos::diskettes] = 0x40;  // A: holds 1.44 MB
  bytes_[cmos::equipment] = 0x01;
  bytes_[cmos::kilobytes] = 640 % 256;
  bytes_[cmos::kilobytes + 1] = 640 / 256;
  const int sum = std::accumulate(&bytes_[cmos::diskettes], &bytes_[cmos::checksum], 0);
  bytes_[cmos::checksum] = static_cast<std::uint8_t>(sum >> 8);
  bytes_[cmos::checksum + 1] = static_cast<std::uint8_t>(sum);
}

std::uint8_t Cmos::in(Time now, std::uint16_t port) { return port == 0x71 ? read(now, index_) : 0xFF; }

void Cmos::out(Time now, std::uint16_t port, std::uint8_t value) {
  if (port == 0x71) return write(now, index_, value);
  index_ = value & 63;
}

std::uint8_t Cmos::read(Time now, int index) {
  catch_up(now);
  switch (index) {
    case cmos::rate:
      return (bytes_[cmos::rate] & 0x7F) | (now + update_warning >= second_began_ + cmos_second ? 0x80 : 0);
    case cmos::flags: return take_flags(now);
    case cmos::battery: return 0x80;
    default: return bytes_.at(index);
  }
}

void Cmos::write(Time now, int index, std::uint8_t value) {
  catch_up(now);
  bytes_.at(index) = value;
}

void Cmos::set_date(Time now, std::chrono::year_month_day date) {
  write(now, cmos::weekday, to_bcd(std::chrono::weekday{date}.c_encoding() + 1));
  write(now, cmos::day, to_bcd(unsigned{date.day()}));
  write(now, cmos::month, to_bcd(unsigned{date.month()}));
  write(now, cmos::year, to_bcd(int{date.year()}));
  write(now, cmos::century, to_bcd(int{date.year()} / 100));
}

void Cmos::set_hundredths(Time now, std::int64_t since_midnight) {
  write(now, cmos::second, to_bcd(since_midnight / 100 % 60));
  write(now, cmos::minute, to_bcd(since_midnight / 6'000 % 60));
  write(now, cmos::hour, to_bcd(since_midnight / 360'000 % 24));
  second_began_ = now - cmos_second * (since_midnight % 100) / 100;
}

void Cmos::catch_up(Time now) {
  namespace chrono = std::chrono;
  const std::int64_t passed = (now - second_began_) / cmos_second;
  if (passed == 0) return;
  const auto number = [this](cmos::Register index) { return from_bcd(bytes_[index]); };
  const std::int64_t seconds =
      (number(cmos::hour) * 60 + number(cmos::minute)) * 60 + number(cmos::second) + passed;
  second_began_ += cmos_second * passed;
  set_hundredths(second_began_, seconds * 100);
  if (seconds < 86'400) return;
  // The month and the day are added as durations, since a program may have written ones that do not exist.
  const auto month = chrono::year{number(cmos::century) * 100 + number(cmos::year)} / 1 +
                     chrono::months{number(cmos::month) - 1};
  set_date(now, chrono::sys_days{month / 1} + chrono::days{number(cmos::day) - 1 + seconds / 86'400});
}

std::uint8_t Cmos::take_flags(Time now) {
  const int rate = bytes_[cmos::rate] & 15;
  const Time period = cmos_second * (1 << rate) / 65'536;
  const bool period_passed = rate != 0 && now / period != flags_read_ / period;
  const bool second_passed = second_began_ > flags_read_;
  flags_read_ = now;
  return (period_passed ? 0x40 : 0) | (second_passed ? 0x10 : 0);
}

}  // namespace retrace
