// When a file was last written. The run's own writing goes by DOS's clock, so that a run can be repeated.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace qb::detail {

/// As DOS packs it, from 1980 on.
struct FileDate {
  /// As DIR shows it: "03-14-97   9:05p".
  std::string text() const;
  bool operator==(const FileDate&) const = default;

  std::uint16_t day;   // 7 bits of year, 4 of month, 5 of day
  std::uint16_t time;  // 5 bits of hour, 6 of minute, 5 of two seconds
};

class FileDates {
 public:
  using Path = std::filesystem::path;

  /// Of a file that the run has not written, it is the host's, in UTC. A host's folder changes its date
  /// with all that happens in it, which DOS's did not, so it gets the earliest.
  FileDate of(const Path& path) const;
  void set(const Path& path, FileDate date);
  void set_to_now(const Path& path);
  /// After a file or a folder has been renamed.
  void move(const Path& from, const Path& to);

 private:
  std::map<Path, FileDate> dates_;  // by paths without links
};

FileDates& file_dates();

}  // namespace qb::detail
