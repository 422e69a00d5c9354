// What the readers of both kinds of archive share: bounded reading, and the checks on what they find.
#pragma once

#include <map>
#include <retrace/dos/archive.hpp>

namespace retrace::dos {

/// Little-endian fields at given places. Reading past the end throws BadArchive.
class Fields {
 public:
  explicit Fields(std::string_view bytes) : bytes_(bytes) {}

  std::string_view part(std::uint64_t start, std::uint64_t size) const;
  std::uint64_t number(std::uint64_t start, int size) const;
  std::uint16_t word(std::uint64_t start) const { return static_cast<std::uint16_t>(number(start, 2)); }
  /// Both formats put the time before the day.
  FileDate date(std::uint64_t start) const { return {word(start + 2), word(start)}; }

 private:
  std::string_view bytes_;
};

class Contents {
 public:
  explicit Contents(const ArchiveLimits& limits) : limits_(limits) {}

  /// Call it before unpacking the file. Gives null for what is left out, and throws BadArchive for what is
  /// refused. The pointer is good until the next call.
  ArchivedFile* add(std::string_view path, std::uint64_t size, FileDate date);
  std::vector<ArchivedFile> take();

 private:
  void note_name(const std::string& name, bool is_folder);

  ArchiveLimits limits_;
  std::vector<ArchivedFile> files_;
  std::map<std::string, bool> is_folder_;
  std::size_t bytes_ = 0, file_count_ = 0, folder_count_ = 0;
};

/// A name that is safe to show on a terminal.
std::string shown(std::string_view path);

}  // namespace retrace::dos
