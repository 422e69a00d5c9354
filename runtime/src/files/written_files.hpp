// The files and folders that this run has written or made: their dates, and the disk space that they take.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "files/file_date.hpp"

namespace qb::detail {

class WrittenFiles {
 public:
  using Path = std::filesystem::path;

  /// An open file holds on to its own, because it needs it for every write.
  struct Record {
    FileDate date{};
    bool is_written = false;    // false if only the date was set
    std::int64_t old_size = 0;  // what the file took before this run, which is not counted
    std::int64_t added = 0;
  };

  /// Raises "Disk full" unless the file may have this size.
  void require_room_for(const Path& path, std::int64_t size) const;
  /// Gives the file the date of DOS's clock, so that a run can be repeated.
  std::shared_ptr<Record> note_changed(const Path& path);
  /// The same for a file that is new, or has lost all that it held.
  std::shared_ptr<Record> note_replaced(const Path& path, std::int64_t size);
  /// Before a write that ends at this size. May raise "Disk full".
  void grow(Record& record, std::int64_t size, const Path& path);
  void note_removed(const Path& path);
  /// After a file or a folder has been renamed.
  void move(const Path& from, const Path& to);

  bool contains(const Path& path) const;
  /// Of a file that the run has not written, it is the host's, in UTC. A host's folder changes its date
  /// with all that happens in it, which DOS's did not, so it gets the earliest.
  FileDate date_of(const Path& path) const;
  void set_date(const Path& path, FileDate date);

 private:
  void require_room(std::int64_t growth, const Path& path) const;
  const Record* find(const Path& path) const;
  const std::shared_ptr<Record>& find_or_add(const Path& path);

  std::map<Path, std::shared_ptr<Record>> records_;  // by paths without links
  std::int64_t added_ = 0;
};

WrittenFiles& written_files();

}  // namespace qb::detail
