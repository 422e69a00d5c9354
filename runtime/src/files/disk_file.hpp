// An open file of the drive. Every failure becomes the error that QBasic would raise.
#pragma once

#include "files/storage.hpp"

namespace qb::detail {

class DiskFile {
 public:
  using Use = Storage::Use;

  static constexpr std::int64_t largest_size = 0x7FFFFFFF;

  /// The NUL device: always empty.
  DiskFile() = default;
  DiskFile(const std::filesystem::path& path, Use use);

  /// Writes a whole file, or leaves what was there.
  static void replace(const std::filesystem::path& path, std::string_view bytes);

  const std::filesystem::path& path() const { return path_; }
  std::int64_t size();

  /// Shorter than `count` at the end of the file.
  std::string read(std::int64_t position, std::size_t count);
  void write(std::int64_t position, std::string_view bytes);
  /// What it gains is NULs.
  void resize(std::int64_t new_size);
  void flush();

 private:
  void note_change();

  std::filesystem::path path_;
  std::unique_ptr<Storage::File> file_;
  bool changed_ = false;
};

}  // namespace qb::detail
