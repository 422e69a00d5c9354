#include "files/file_dates.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/runtime.hpp"
#include "files/storage.hpp"

namespace qb::detail {
namespace {

FileDate packed_date(std::chrono::sys_seconds moment) {
  using namespace std::chrono;
  moment = std::clamp<sys_seconds>(moment, sys_days{1980y / 1 / 1}, sys_days{2107y / 12 / 31});
  const year_month_day date = floor<days>(moment);
  const hh_mm_ss time{moment - sys_days{date}};
  return {static_cast<std::uint16_t>((int{date.year()} - 1980) << 9 | unsigned{date.month()} << 5 |
                                     unsigned{date.day()}),
          static_cast<std::uint16_t>(time.hours().count() << 11 | time.minutes().count() << 5 |
                                     time.seconds().count() / 2)};
}

}  // namespace

std::string FileDate::text() const {
  const int hour = time >> 11;
  return fmt::format("{:02}-{:02}-{:02}  {:2}:{:02}{}", day >> 5 & 15, day & 31, (80 + (day >> 9)) % 100,
                     (hour + 11) % 12 + 1, time >> 5 & 63, hour < 12 ? 'a' : 'p');
}

FileDate FileDates::of(const Path& path) const {
  const auto known = dates_.find(storage().real_path(path).value_or(path));
  if (known != dates_.end()) return known->second;
  return packed_date(storage().is_folder(path) ? std::chrono::sys_seconds{} : storage().written_at(path));
}

void FileDates::set(const Path& path, FileDate date) {
  dates_[storage().real_path(path).value_or(path)] = date;
}

void FileDates::move(const Path& from, const Path& to) {
  std::map<Path, FileDate> moved;
  for (const auto& [path, date] : dates_) {
    const Path below = path.lexically_relative(from);
    if (below == ".") {
      moved[to] = date;
    } else if (!below.empty() && *below.begin() != "..") {
      moved[to / below] = date;
    } else if (path != to) {
      moved.try_emplace(path, date);
    }
  }
  dates_ = std::move(moved);
}

void FileDates::set_to_now(const Path& path) {
  retrace::DosClock& clock = machine().dos_clock();
  set(path, packed_date(clock.date() + std::chrono::seconds{clock.hundredths() / 100}));
}

FileDates& file_dates() { return state<FileDates>(); }

}  // namespace qb::detail
