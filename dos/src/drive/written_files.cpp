#include <retrace/dos/written_files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <retrace/dos/folder_tree.hpp>
#include <retrace/dos/storage.hpp>
#include <retrace/emu/machine.hpp>

namespace retrace::dos {
namespace {

/// Even an empty file takes a cluster here, so that a program cannot make files without end.
std::int64_t space_for(std::int64_t size) {
  constexpr std::int64_t cluster = 4096;
  return std::max<std::int64_t>((size + cluster - 1) / cluster, 1) * cluster;
}

}  // namespace

const WrittenFiles::Record* WrittenFiles::find(const Path& path) const {
  const auto found = records_.find(storage_.real_path(path).value_or(path));
  return found != records_.end() ? found->second.get() : nullptr;
}

const std::shared_ptr<WrittenFiles::Record>& WrittenFiles::find_or_add(const Path& path) {
  std::shared_ptr<Record>& record = records_[storage_.real_path(path).value_or(path)];
  if (!record) record = std::make_shared<Record>(Record{.old_size = space_for(storage_.size_of(path))});
  return record;
}

std::shared_ptr<WrittenFiles::Record> WrittenFiles::note_changed(const Path& path) {
  const std::shared_ptr<Record>& record = find_or_add(path);
  DosClock& clock = Machine::active().dos_clock();
  record->date = FileDate::of(clock.date() + std::chrono::seconds{clock.hundredths() / 100});
  record->is_written = true;
  return record;
}

std::shared_ptr<WrittenFiles::Record> WrittenFiles::note_replaced(const Path& path, std::int64_t size) {
  std::shared_ptr<Record> record = note_changed(path);
  record->old_size = 0;
  added_ += space_for(size) - std::exchange(record->added, space_for(size));
  return record;
}

void WrittenFiles::note_removed(const Path& path) {
  if (const auto removed = records_.extract(path)) added_ -= std::exchange(removed.mapped()->added, 0);
}

void WrittenFiles::require_room(std::int64_t growth, const Path& path) const {
  if (growth <= free_disk_space - added_) return;
  fail(Fault::disk_full,
       fmt::format("A run may add 250 MB to the disk, and {} would take more", path.string()));
}

void WrittenFiles::require_room_for(const Path& path, std::int64_t size) const {
  const Record* const record = find(path);
  require_room(space_for(size) - (record != nullptr ? record->added : 0), path);
}

void WrittenFiles::grow(Record& record, std::int64_t size, const Path& path) {
  const std::int64_t growth = space_for(size) - record.old_size - record.added;
  if (growth <= 0) return;
  require_room(growth, path);
  record.added += growth;
  added_ += growth;
}

void WrittenFiles::move(const Path& from, const Path& to) {
  // What lies in a folder follows it in the order of paths.
  const auto take_tree = [this](const Path& top) {
    decltype(records_) tree;
    for (auto next = records_.lower_bound(top); next != records_.end() && lies_in(next->first, top);)
      tree.insert(records_.extract(next++));
    return tree;
  };
  take_tree(to);
  for (auto& [path, record] : take_tree(from))
    records_[path == from ? to : to / path.lexically_relative(from)] = std::move(record);
}

bool WrittenFiles::contains(const Path& path) const {
  const Record* const record = find(path);
  return record != nullptr && record->is_written;
}

FileDate WrittenFiles::date_of(const Path& path) const {
  if (const Record* const record = find(path)) return record->date;
  return FileDate::of(storage_.is_folder(path) ? std::chrono::sys_seconds{} : storage_.written_at(path));
}

void WrittenFiles::set_date(const Path& path, FileDate date) { find_or_add(path)->date = date; }

}  // namespace retrace::dos
