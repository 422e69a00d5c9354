// An open host file. Every failure becomes the error that QBasic would raise.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace qb::detail {

class DiskFile {
 public:
  enum class Use {
    read,     ///< It must exist.
    rewrite,  ///< Emptied or made; writes are buffered.
    extend,   ///< Kept or made; writes are buffered.
    update,   ///< Kept or made; unbuffered, so that several file numbers can share it.
  };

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
  void flush();

 private:
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  bool open(const std::filesystem::path& path, const char* mode);
  [[noreturn]] void raise_for_errno() const;
  void seek(std::int64_t offset, int origin);

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, Closer> file_;
  std::int64_t next_write_ = -1;  // where the stream stands, if a write came last
};

}  // namespace qb::detail
