// Host folders, seen through DOS paths: one as C:\, and others mounted. No path leads out of them.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <retrace/dos/dos_name.hpp>
#include <retrace/dos/storage.hpp>

namespace retrace::dos {

/// Whether the path is the folder or starts with it. Only the names are compared.
bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

class FolderTree {
 public:
  struct Location {
    std::filesystem::path path;  // where it is, or would be
    Fault fault = Fault::none;   // "File not found" means that it could be made
    bool lacks_folders = false;  // the fault is "Path not found", and making folders would mend it
  };

  struct Entry {
    DosName name;
    std::filesystem::path path;
    bool is_folder;
  };

  FolderTree(Storage& storage, const std::filesystem::path& root);

  void mount(DosPath at, const std::filesystem::path& folder);

  /// Whether the path is on C: or in a mounted folder. All others are located as on C:.
  bool covers(const DosPath& path) const;
  bool leads_to_mount(const DosPath& folder) const;
  /// Whether the host's folder is a mounted one, or lies above one.
  bool holds_mount(const std::filesystem::path& folder) const;

  Location locate(const DosPath& file) const;
  Location locate_folder(const DosPath& folder) const;
  bool has_folder(const DosPath& folder) const { return locate_folder(folder).fault == Fault::none; }
  /// What matches a name with wildcards, in the host's order.
  std::vector<Entry> find(const DosPath& folder, const DosName& pattern) const;
  /// To be called when a folder has been renamed.
  void forget_listings() { listings_.clear(); }

 private:
  struct Mount {
    DosPath at;
    std::filesystem::path folder;
  };

  struct Listing {
    std::map<std::string, std::filesystem::path> by_dos_name;
    std::chrono::steady_clock::time_point expires;
  };

  const Mount& mount_of(const DosPath& path) const;
  const Listing& listing_of(const std::filesystem::path& folder) const;
  std::optional<std::filesystem::path> find_entry(const std::filesystem::path& folder,
                                                  const std::string& part) const;

  Storage& storage_;
  std::vector<Mount> mounts_;  // the first is C:\ itself
  mutable std::map<std::filesystem::path, Listing> listings_;
};

}  // namespace retrace::dos
