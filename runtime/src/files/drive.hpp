// The program's disk. Where a missing file would end the run, the program's own folder stands in.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "files/folder_tree.hpp"

namespace qb::detail {

class Drive {
 public:
  using Location = FolderTree::Location;

  /// While one lives, nothing stands in for what the drive lacks.
  class Literally {
   public:
    explicit Literally(Drive& drive) : drive_(drive) { ++drive_.literal_; }
    Literally(const Literally&) = delete;
    Literally& operator=(const Literally&) = delete;
    ~Literally() { --drive_.literal_; }

   private:
    Drive& drive_;
  };

  Drive();

  Location to_read(std::string_view name);
  /// Without an error if it is there or can be made.
  Location to_write(std::string_view name);
  /// The program's own folder gives up only what the run has used by this name, and by no other.
  Location to_remove(std::string_view name);
  /// What matches a name with wildcards, but nothing of the program's own folder.
  std::vector<FolderTree::Entry> all_to_remove(std::string_view pattern) const;
  /// The same for FILES, which can do no harm and so may look in the program's own folder.
  std::vector<FolderTree::Entry> list(std::string_view pattern);

  void change_folder(std::string_view name);
  std::string current_folder() const { return tree_.current_folder().text(); }
  DosPath absolute(std::string_view name) const { return tree_.absolute(name); }
  bool is_folder(std::string_view name) const;
  std::filesystem::path host_folder(std::string_view name) const {
    return tree_.locate_folder(absolute(name)).path;
  }
  bool is_in_use(const std::filesystem::path& folder) const { return tree_.is_in_use(folder); }

  /// Gives the path, or raises the location's error.
  std::filesystem::path checked(std::string_view name, const Location& location) const;
  /// Raises the error, with advice that names the file.
  [[noreturn]] void fail(int number, std::string_view name) const;

 private:
  Location locate(std::string_view name) const;
  bool may_fall_back() const;
  bool is_guessed(std::string_view name) const;
  std::string where_sought(std::string_view name) const;
  std::optional<std::filesystem::path> own_entry(std::string_view name, int with_error) const;
  Location used(std::string_view name, Location location);
  Location fall_back(std::string_view name, const std::filesystem::path& path);

  FolderTree tree_;
  std::optional<FolderTree> own_folder_;
  std::map<std::filesystem::path, std::string> used_as_;  // empty for a file that has had several names
  // A program that has trapped the error thinks these are not there, and would start them afresh.
  std::set<std::filesystem::path> said_missing_;
  std::vector<DosPath> guessed_folders_;
  bool fell_back_ = false;
  int literal_ = 0;
};

Drive& drive();

/// For BLOAD. Raises QBasic's errors for a bad name or a missing file. Reads `limit` bytes at most.
std::string read_whole_file(std::string_view name, std::size_t limit = 1 << 20);
/// For BSAVE. If it fails, a file of that name stays as it was.
void write_whole_file(std::string_view name, std::string_view bytes);

}  // namespace qb::detail
