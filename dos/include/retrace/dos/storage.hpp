// Where the drive's files are kept. All that DOS does to a host path goes through here.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <retrace/dos/error.hpp>
#include <retrace/dos/setup.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::dos {

/// Whatever changes or opens something throws an Error if it fails.
class Storage {
 public:
  using Path = std::filesystem::path;

  enum class Use {
    read,     ///< It must exist. Unbuffered, since another file number may write to it.
    rewrite,  ///< Emptied or made; writes may be buffered.
    extend,   ///< Kept or made; writes may be buffered.
    update,   ///< Kept or made; unbuffered, so that several file numbers can share it.
  };

  class File {
   public:
    virtual ~File() = default;
    virtual std::int64_t size() = 0;
    virtual std::string read(std::int64_t position, std::size_t count) = 0;
    virtual void write(std::int64_t position, std::string_view bytes) = 0;
    /// Only to less than its size.
    virtual void cut(std::int64_t size) = 0;
    virtual void flush() = 0;
  };

  virtual ~Storage() = default;

  /// Of what a link leads to.
  virtual std::filesystem::file_type type_of(const Path& path) = 0;
  /// True also for a link that leads nowhere.
  virtual bool is_taken(const Path& path) = 0;
  virtual bool are_same(const Path& one, const Path& other) = 0;
  /// With all links followed, if it exists.
  virtual std::optional<Path> real_path(const Path& path) = 0;
  /// 0 unless it is a file.
  virtual std::int64_t size_of(const Path& path) = 0;
  /// As the host has it; 1970 if it has no such file.
  virtual std::chrono::sys_seconds written_at(const Path& path) = 0;
  /// In order.
  virtual std::vector<Path> contents(const Path& folder) = 0;

  /// Throws an error if the file is write-protected.
  virtual void require_writable(const Path& path) = 0;
  virtual std::unique_ptr<File> open(const Path& path, Use use) = 0;
  /// Writes a whole file, or leaves what was there.
  virtual void replace(const Path& path, std::string_view bytes) = 0;
  virtual void make_folder(const Path& path) = 0;
  virtual void rename(const Path& from, const Path& to) = 0;
  /// A file, a link or an empty folder.
  virtual void remove(const Path& path) = 0;

  bool exists(const Path& path) {
    return std::filesystem::exists(std::filesystem::file_status(type_of(path)));
  }
  bool is_folder(const Path& path) { return type_of(path) == std::filesystem::file_type::directory; }
};

/// A file that the program has opened, and whose bytes it did not write itself.
struct OpenedFile {
  const std::filesystem::path& path;
  Storage::File& file;
  /// False for a file that is only added to.
  bool is_read;
};

/// The host's own files. The journal, if there is one, hears of each change before it is made.
std::unique_ptr<Storage> host_storage(Journal* journal = nullptr);
/// The host's files, with every change kept in memory.
std::unique_ptr<Storage> scratch_storage(bool keeps_protection);

/// DOSBox's figure, since the host's own would make two runs differ. A run may add this much to its drives.
constexpr std::int64_t free_disk_space = 262'111'744;

}  // namespace retrace::dos
