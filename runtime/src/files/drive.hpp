// The program's disk: one host folder, seen through DOS names. No name leads out of it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "files/dos_name.hpp"

namespace qb::detail {

class Drive {
 public:
  struct Entry {
    DosName name;
    std::filesystem::path path;
    bool is_folder;
  };

  Drive();

  /// Where the named file or folder is, or would be made. Its folder must exist.
  std::filesystem::path locate(std::string_view name) const;
  /// What matches a name with wildcards, in order. An empty last part matches everything.
  std::vector<Entry> find(std::string_view pattern) const;

  void change_folder(std::string_view name);
  /// Such as "C:\GAMES".
  std::string current_folder() const;
  /// Whether the folder is the current one or lies above it.
  bool is_in_use(const std::filesystem::path& folder) const;

 private:
  struct Split {
    std::filesystem::path folder;
    std::string_view last;
  };

  Split split(std::string_view name) const;
  std::filesystem::path enter(const std::filesystem::path& folder, std::string_view part) const;
  bool holds(const std::filesystem::path& path) const;

  std::filesystem::path root_;
  std::filesystem::path current_;
};

Drive& drive();

/// For BLOAD. Raises QBasic's errors for a bad name or a missing file. Reads `limit` bytes at most.
std::string read_whole_file(std::string_view name, std::size_t limit = 1 << 20);
/// For BSAVE. If it fails, a file of that name stays as it was.
void write_whole_file(std::string_view name, std::string_view bytes);

}  // namespace qb::detail
