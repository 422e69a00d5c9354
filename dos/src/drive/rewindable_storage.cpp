#include <retrace/dos/rewindable_storage.hpp>

#include <algorithm>
#include <utility>

namespace retrace::dos {

namespace fs = std::filesystem;

class RewindableStorage::NotingFile : public File {
 public:
  NotingFile(std::unique_ptr<File> file, Path path, std::set<Path>& changed)
      : file_(std::move(file)), path_(std::move(path)), changed_(changed) {}

  std::int64_t size() override { return file_->size(); }
  std::string read(std::int64_t position, std::size_t count) override { return file_->read(position, count); }
  void flush() override { file_->flush(); }

  void write(std::int64_t position, std::string_view bytes) override {
    changed_.insert(path_);
    file_->write(position, bytes);
  }

  void cut(std::int64_t size) override {
    changed_.insert(path_);
    file_->cut(size);
  }

 private:
  std::unique_ptr<File> file_;
  Path path_;
  std::set<Path>& changed_;
};

RewindableStorage::Entry RewindableStorage::entry_in(Storage& storage, const Path& path) {
  const fs::file_type type = storage.type_of(path);
  if (type != fs::file_type::regular)
    return {type == fs::file_type::directory ? type : fs::file_type::not_found};
  return {type, storage.open(path, Use::read)->read(0, static_cast<std::size_t>(storage.size_of(path)))};
}

// A folder sorts before its contents, so things are removed from the end and made from the start. One that
// fails must not cost the others.
void RewindableStorage::apply(const std::map<Path, Entry>& entries, Storage& storage) {
  std::exception_ptr failure;
  const auto attempt = [&failure](const auto& change) {
    try {
      change();
    } catch (const Error&) {
      failure = std::current_exception();
    }
  };
  std::for_each(entries.rbegin(), entries.rend(), [&](const auto& each) {
    if (storage.exists(each.first) && storage.type_of(each.first) != each.second.type)
      attempt([&] { storage.remove(each.first); });
  });
  for (const auto& each : entries) {
    attempt([&] {
      const auto& [path, entry] = each;
      if (entry.type == fs::file_type::not_found || entry_in(storage, path) == entry) return;
      entry.type == fs::file_type::directory ? storage.make_folder(path) : storage.replace(path, entry.bytes);
    });
  }
  if (failure) std::rethrow_exception(failure);
}

void RewindableStorage::rewind() {
  std::map<Path, Entry> entries;
  for (const auto& [path, original] : originals_) {
    entries.emplace(path, original.entry);
    unpublished_.insert(path);
  }
  copied_.clear();
  memory_ = scratch_storage(true);
  apply(entries, *memory_);
}

void RewindableStorage::publish() {
  std::map<Path, Entry> entries;
  for (const Path& path : std::exchange(unpublished_, {})) entries.emplace(path, entry_in(seen(), path));
  apply(entries, *host_);
}

std::chrono::sys_seconds RewindableStorage::written_at(const Path& path) {
  const auto original = originals_.find(written_path(path));
  return original != originals_.end() ? original->second.written_at : seen().written_at(path);
}

RewindableStorage::Path RewindableStorage::own_path(const Path& path) {
  return real_path(path.parent_path()).value_or(path.parent_path()) / path.filename();
}

void RewindableStorage::note_change(const Path& path) {
  if (memory_) unpublished_.insert(path);
  try {
    if (can_rewind() && !originals_.contains(path)) {
      bytes_remembered_ += host_->size_of(path);
      if (can_rewind()) originals_.emplace(path, Original{entry_in(*host_, path), host_->written_at(path)});
    }
    // A file in memory reads the host's until it is written over, and publishing is about to change that.
    if (memory_ && copied_.insert(path).second && type_of(path) == fs::file_type::regular)
      memory_->open(path, Use::update)->write(0, entry_in(*memory_, path).bytes);
  } catch (const Error&) {
    if (!originals_.contains(path)) bytes_remembered_ = most_remembered + 1;  // it cannot be read
  }
}

void RewindableStorage::note_move(const Path& from, const Path& to) {
  note_change(from);
  note_change(to);
  if (!is_folder(from) || real_path(from) != from) return;
  for (const Path& inner : contents(from)) note_move(inner, to / inner.filename());
}

std::unique_ptr<Storage::File> RewindableStorage::open(const Path& path, Use use) {
  if (use == Use::read) return seen().open(path, use);
  const Path written = written_path(path);
  note_change(written);
  if (!memory_) return host_->open(path, use);
  return std::make_unique<NotingFile>(memory_->open(path, use), written, unpublished_);
}

void RewindableStorage::replace(const Path& path, std::string_view bytes) {
  note_change(written_path(path));
  seen().replace(path, bytes);
}

void RewindableStorage::make_folder(const Path& path) {
  note_change(own_path(path));
  seen().make_folder(path);
}

void RewindableStorage::rename(const Path& from, const Path& to) {
  note_move(own_path(from), own_path(to));
  seen().rename(from, to);
}

void RewindableStorage::remove(const Path& path) {
  note_change(own_path(path));
  seen().remove(path);
}

}  // namespace retrace::dos
