// Host folders, seen through DOS names: one as the root, and others mounted in it. No name leads out of them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "files/dos_name.hpp"

namespace qb::detail {

class FolderTree {
 public:
  struct Location {
    std::filesystem::path path;  // where it is, or would be
    int error = 0;               // "File not found" means that it could be made
  };

  struct Entry {
    DosName name;
    std::filesystem::path path;
    bool is_folder;
  };

  explicit FolderTree(const std::filesystem::path& root);

  /// A drive letter that no mount has named means C:.
  void mount(DosPath at, const std::filesystem::path& folder);

  /// The folder that the whole name means, seen from the current one.
  DosPath absolute(std::string_view name) const;
  Location locate(std::string_view name) const;
  Location locate_folder(const DosPath& folder) const;
  /// What matches a name with wildcards, in order. An empty last part matches everything.
  std::vector<Entry> find(std::string_view pattern) const;

  bool leads_to_mount(const DosPath& folder) const;
  const DosPath& current_folder() const { return current_; }
  void set_current_folder(DosPath folder) { current_ = std::move(folder); }
  /// Whether the folder is the current one or a mounted one, or lies above one.
  bool is_in_use(const std::filesystem::path& folder) const;

 private:
  struct Mount {
    DosPath at;
    std::filesystem::path folder;
  };

  const Mount& mount_of(const DosPath& path) const;

  std::vector<Mount> mounts_;  // the first is the root
  DosPath current_;
};

}  // namespace qb::detail
