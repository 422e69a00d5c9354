// The files and folders that this run has written or made: their dates, and the disk space that they take.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include <retrace/dos/file_date.hpp>
#include <retrace/dos/storage.hpp>

namespace retrace::dos {

class WrittenFiles {
 public:
  using Path = std::filesystem::path;

  /// What is known of one file. An open file keeps a pointer to its Record, because every write needs it.
  struct Record {
    FileDate date{};
    bool is_written = false;    // false if only the date was set
    std::int64_t old_size = 0;  // what the file took before this run, which is not counted
    std::int64_t added = 0;
  };

  explicit WrittenFiles(Storage& storage) : storage_(storage) {}

  /// Throws "Disk full" unless the file may have this size.
  void require_room_for(const Path& path, std::int64_t size) const;
  /// Gives the file the date of DOS's clock, so that a run can be repeated.
  std::shared_ptr<Record> note_changed(const Path& path);
  /// The same for a file that is new, or has lost all that it held.
  std::shared_ptr<Record> note_replaced(const Path& path, std::int64_t size);
  /// Before a write that ends at this size. May throw "Disk full".
  void grow(Record& record, std::int64_t size, const Path& path);
  void note_removed(const Path& path);
  /// After a file or a folder has been renamed.
  void move(const Path& from, const Path& to);

  bool contains(const Path& path) const;
  /// A file that the run has not written has the host's date, in UTC. A folder gets DOS's earliest date,
  /// because the host changes a folder's date with every change in it, which DOS did not.
  FileDate date_of(const Path& path) const;
  void set_date(const Path& path, FileDate date);

 private:
  void require_room(std::int64_t growth, const Path& path) const;
  const Record* find(const Path& path) const;
  const std::shared_ptr<Record>& find_or_add(const Path& path);

  Storage& storage_;
  std::map<Path, std::shared_ptr<Record>> records_;  // by paths without links
  std::int64_t added_ = 0;
};

}  // namespace retrace::dos
