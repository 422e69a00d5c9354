#include <retrace/dos/file_date.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace retrace::dos {

FileDate FileDate::of(std::chrono::sys_seconds moment) {
  using namespace std::chrono;
  moment = std::clamp<sys_seconds>(moment, sys_days{1980y / 1 / 1}, sys_days{2107y / 12 / 31});
  const year_month_day date = floor<days>(moment);
  const hh_mm_ss time{moment - sys_days{date}};
  return {static_cast<std::uint16_t>((int{date.year()} - 1980) << 9 | unsigned{date.month()} << 5 |
                                     unsigned{date.day()}),
          static_cast<std::uint16_t>(time.hours().count() << 11 | time.minutes().count() << 5 |
                                     time.seconds().count() / 2)};
}

std::chrono::sys_seconds FileDate::moment() const {
  using namespace std::chrono;
  const year_month_day date = year{1980 + (day >> 9)} / (day >> 5 & 15) / (day & 31);
  if (!date.ok()) return sys_days{1980y / 1 / 1};
  return sys_days{date} + hours{time >> 11} + minutes{time >> 5 & 63} + seconds{2 * (time & 31)};
}

std::string FileDate::text() const {
  const int hour = time >> 11;
  return fmt::format("{:02}-{:02}-{:02}  {:2}:{:02}{}", day >> 5 & 15, day & 31, (80 + (day >> 9)) % 100,
                     (hour + 11) % 12 + 1, time >> 5 & 63, hour < 12 ? 'a' : 'p');
}

}  // namespace retrace::dos
