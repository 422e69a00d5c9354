// When a file was last written, as DOS packs it.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace retrace::dos {

struct FileDate {
  /// DOS's dates run from 1980 to 2107. Any other becomes the nearest of those.
  static FileDate of(std::chrono::sys_seconds moment);
  /// A date that no calendar has becomes the first of 1980.
  std::chrono::sys_seconds moment() const;
  /// As DIR shows it: "03-14-97   9:05p".
  std::string text() const;
  bool operator==(const FileDate&) const = default;

  std::uint16_t day;   // 7 bits of year, 4 of month, 5 of day
  std::uint16_t time;  // 5 bits of hour, 6 of minute, 5 of two seconds
};

}  // namespace retrace::dos
