// An open file of the drive. Every failure becomes the error that QBasic would raise.
#pragma once

#include "files/drive.hpp"
#include "files/storage.hpp"
#include "files/written_files.hpp"

namespace qb::detail {

class DiskFile {
 public:
  using Use = Storage::Use;

  static constexpr std::int64_t largest_size = 0x7FFFFFFF;

  /// The NUL device: always empty.
  DiskFile() = default;
  /// Unless it is to be rewritten, a file that has contents is only read until the first write. So programs
  /// that open their data FOR BINARY or RANDOM leave nothing to undo, and make no copy of a stand-in.
  DiskFile(Drive::Location location, Use use);
  /// For reading.
  explicit DiskFile(const std::filesystem::path& path) : DiskFile({{path}}, Use::read) {}

  /// Writes a whole file, or leaves what was there.
  static void replace(const Drive::Location& location, std::string_view bytes);
  /// Gives the location the contents of a file, or leaves what was there.
  static void copy(const std::filesystem::path& from, const Drive::Location& to);

  /// Where the bytes are now, which may be a stand-in.
  const std::filesystem::path& path() const { return location_.source(); }
  std::int64_t size();

  /// Shorter than `count` at the end of the file.
  std::string read(std::int64_t position, std::size_t count);
  void write(std::int64_t position, std::string_view bytes);
  /// What it gains is NULs.
  void resize(std::int64_t new_size);
  void flush();

 private:
  void start_writing();
  void leave_outdated_stand_in();

  Drive::Location location_;
  Use use_ = Use::read;
  std::unique_ptr<Storage::File> file_;
  std::shared_ptr<WrittenFiles::Record> record_;  // from the first write on
};

/// For BLOAD. Raises QBasic's errors for a bad name or a missing file. Reads `limit` bytes at most.
std::string read_whole_file(std::string_view name, std::size_t limit = 1 << 20);
/// For BSAVE. If it fails, a file of that name stays as it was.
void write_whole_file(std::string_view name, std::string_view bytes);

}  // namespace qb::detail
