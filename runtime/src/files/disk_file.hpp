// A file of DOS's whose failures are BASIC's errors.
#pragma once

#include <retrace/dos/disk_file.hpp>

#include "files/file_errors.hpp"

namespace qb::detail {

class DiskFile {
 public:
  static constexpr std::int64_t largest_size = dos::DiskFile::largest_size;

  /// Without a file it is the NUL device.
  explicit DiskFile(dos::DiskFile file = {}) : file_(std::move(file)) {}

  const std::filesystem::path& path() const { return file_.path(); }

  std::int64_t size() {
    return with_basic_errors([&] { return file_.size(); });
  }

  std::string read(std::int64_t position, std::size_t count) {
    return with_basic_errors([&] { return file_.read(position, count); });
  }

  void write(std::int64_t position, std::string_view bytes) {
    with_basic_errors([&] { file_.write(position, bytes); });
  }

  void flush() {
    with_basic_errors([&] { file_.flush(); });
  }

 private:
  dos::DiskFile file_;
};

/// For BLOAD. Reads `limit` bytes at most.
std::string read_whole_file(std::string_view name, std::size_t limit = 1 << 20);
/// For BSAVE. If it fails, a file of that name stays as it was.
void write_whole_file(std::string_view name, std::string_view bytes);

}  // namespace qb::detail
