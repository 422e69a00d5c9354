// An open file of the drive.
#pragma once

#include <retrace/dos/drive.hpp>
#include <retrace/dos/storage.hpp>
#include <retrace/dos/written_files.hpp>

namespace retrace::dos {

class DiskFile {
 public:
  using Use = Storage::Use;

  static constexpr std::int64_t largest_size = 0x7FFFFFFF;

  /// The NUL device: always empty.
  DiskFile() = default;
  /// Unless it is to be rewritten, a file that has contents is only read until the first write. So programs
  /// that open their data FOR BINARY or RANDOM leave nothing to undo, and make no copy of a stand-in.
  DiskFile(Drive& drive, Drive::Location location, Use use);
  /// For reading.
  DiskFile(Drive& drive, const std::filesystem::path& path) : DiskFile(drive, {{path}}, Use::read) {}

  /// Writes a whole file, or leaves what was there.
  static void replace(Drive& drive, const Drive::Location& location, std::string_view bytes);
  /// Gives the location the contents of a file, or leaves what was there.
  static void copy(Drive& drive, const std::filesystem::path& from, const Drive::Location& to);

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

  Drive* drive_ = nullptr;
  Drive::Location location_;
  Use use_ = Use::read;
  std::unique_ptr<Storage::File> file_;
  std::shared_ptr<WrittenFiles::Record> record_;  // from the first write on
};

/// Reads `limit` bytes at most.
std::string read_whole_file(Drive& drive, std::string_view name, std::size_t limit);
/// If it fails, a file of that name stays as it was.
void write_whole_file(Drive& drive, std::string_view name, std::string_view bytes);

}  // namespace retrace::dos
