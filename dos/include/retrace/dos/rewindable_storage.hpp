// The host's files, for a run that a debugger may start again.
//
// At first changes go to the host, and what they replace is remembered. After `rewind` the program sees the
// files as they were at first, and its changes stay in memory until `publish` finds them missing on the host.
#pragma once

#include <map>
#include <retrace/dos/storage.hpp>
#include <set>

namespace retrace::dos {

class RewindableStorage final : public Storage {
 public:
  /// The journal hears of all changes to the host's files from now on.
  void use_journal(Journal* journal) { host_ = host_storage(journal); }

  /// False once the run has changed more than can be remembered.
  bool can_rewind() const { return bytes_remembered_ <= most_remembered; }
  /// No file may be open.
  void rewind();
  /// Makes the host's files what the program now sees. It writes only those that differ.
  void publish();

  static constexpr std::int64_t most_remembered = 64 << 20;

  std::filesystem::file_type type_of(const Path& path) override { return seen().type_of(path); }
  bool is_taken(const Path& path) override { return seen().is_taken(path); }
  bool are_same(const Path& one, const Path& other) override { return seen().are_same(one, other); }
  std::optional<Path> real_path(const Path& path) override { return seen().real_path(path); }
  std::int64_t size_of(const Path& path) override { return seen().size_of(path); }
  std::chrono::sys_seconds written_at(const Path& path) override;
  std::vector<Path> contents(const Path& folder) override { return seen().contents(folder); }
  void require_writable(const Path& path) override { seen().require_writable(path); }
  std::unique_ptr<File> open(const Path& path, Use use) override;
  void replace(const Path& path, std::string_view bytes) override;
  void make_folder(const Path& path) override;
  void rename(const Path& from, const Path& to) override;
  void remove(const Path& path) override;

 private:
  class NotingFile;

  struct Entry {
    bool operator==(const Entry&) const = default;

    std::filesystem::file_type type = std::filesystem::file_type::not_found;
    std::string bytes{};
  };

  struct Original {
    Entry entry;
    std::chrono::sys_seconds written_at;
  };

  static Entry entry_in(Storage& storage, const Path& path);
  /// Makes the storage hold these entries.
  static void apply(const std::map<Path, Entry>& entries, Storage& storage);
  Storage& seen() { return memory_ ? *memory_ : *host_; }
  /// With the links to its folder followed, but not a link at its end.
  Path own_path(const Path& path);
  Path written_path(const Path& path) { return real_path(path).value_or(own_path(path)); }
  void note_change(const Path& path);
  void note_move(const Path& from, const Path& to);

  std::unique_ptr<Storage> host_ = host_storage();
  std::unique_ptr<Storage> memory_;
  std::map<Path, Original> originals_;
  std::int64_t bytes_remembered_ = 0;
  std::set<Path> unpublished_, copied_;
};

}  // namespace retrace::dos
