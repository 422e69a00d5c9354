// The program's disks: where each DOS name leads, and the current drive and folders.
//
// Old programs name drives and folders that are gone. Such a name is read through a *stand-in*: the same path
// on C:, or a file in the program's own folder. A stand-in never changes. What is written under such a name
// is *redirected* into C:\RETRACE-DRIVES, so two names are never one file for writing.
#pragma once

#include <map>
#include <optional>
#include <set>

#include <retrace/dos/folder_tree.hpp>
#include <retrace/dos/written_files.hpp>

namespace retrace::dos {

class Drive {
 public:
  struct Location : FolderTree::Location {
    std::filesystem::path stand_in{};  // has the contents, while there is no file at `path`
    std::string redirected_name{};     // the whole DOS name, if `path` is in RETRACE-DRIVES

    const std::filesystem::path& source() const { return stand_in.empty() ? path : stand_in; }
  };

  /// While one lives, a missing file or folder is not sought in the program's own folder, as if the program
  /// trapped the error.
  class NoFallback {
   public:
    explicit NoFallback(Drive& drive) : drive_(drive) { ++drive_.no_fallbacks_; }
    NoFallback(const NoFallback&) = delete;
    NoFallback& operator=(const NoFallback&) = delete;
    ~NoFallback() { --drive_.no_fallbacks_; }

   private:
    Drive& drive_;
  };

  /// The program must outlive this.
  Drive(const std::filesystem::path& root, const Setup& setup, const Program& program);

  Storage& storage() const { return *storage_; }
  WrittenFiles& written_files() { return written_files_; }
  /// Fails if the program has the file open.
  void require_closed(const std::filesystem::path& file) const;
  /// Tells whoever listens of the file, unless this run has written it.
  void note_opened(const OpenedFile& opened) const;

  Location to_read(std::string_view name);
  /// Without an error if it is there or can be made.
  Location to_write(std::string_view name);
  /// The same for a file whose contents are kept, which may have a stand-in.
  Location to_update(std::string_view name);
  /// A stand-in counts only if the run has opened it by this name.
  Location to_remove(std::string_view name);
  /// Makes the folders that a redirected file needs.
  void prepare(const Location& location);
  /// After a name has been deleted or renamed, nothing stands in for it.
  void drop_stand_in(std::string_view name);
  void folder_renamed() { tree_.forget_listings(); }

  /// What matches a name with wildcards, in order. An empty last part matches everything.
  std::vector<FolderTree::Entry> list(std::string_view pattern);
  /// The same without stand-ins.
  std::vector<FolderTree::Entry> all_to_remove(std::string_view pattern) const;

  void change_drive(char letter) { current_drive_ = letter; }
  /// Each drive has its own current folder, and the current drive stays.
  void change_folder(std::string_view name);
  std::string current_folder() const { return absolute("").text(); }
  DosPath absolute(std::string_view name) const;
  /// Whether the letter is C or has a mount.
  bool has_drive(char letter) const { return tree_.leads_to_mount({letter}); }
  bool is_folder(std::string_view name) const { return has_folder(absolute(name)); }
  std::filesystem::path host_folder(std::string_view name) const;
  /// Whether the host's folder is a current one or a mounted one, or lies above one.
  bool is_in_use(const std::filesystem::path& folder) const;

  /// Gives the location, or throws its error.
  Location checked(std::string_view name, Location location) const;
  /// Throws the fault, with advice that says where the name led.
  [[noreturn]] void fail_on(std::string_view name, Fault fault) const;

 private:
  DosPath file_named(std::string_view name) const;
  DosPath place_of(const DosPath& folder) const;
  Location locate(std::string_view name) const;
  bool has_folder(const DosPath& folder) const;
  bool is_invented(DosPath folder) const;
  bool may_fall_back() const;
  DosPath own_folder_for(DosPath folder) const;
  std::filesystem::path find_stand_in(const DosPath& file, bool whole_path_only) const;
  void use_stand_in(Location& location, std::string_view name, bool whole_path_only);
  std::string where_sought(std::string_view name) const;

  const Program& program_;
  std::function<void(const OpenedFile&)> file_opened_;
  std::shared_ptr<Storage> storage_;
  WrittenFiles written_files_{*storage_};
  FolderTree tree_;
  std::optional<FolderTree> own_folder_;
  char current_drive_ = 'C';
  std::map<char, DosPath> current_folders_;

  // These hold whole DOS names.
  std::set<std::string> invented_folders_;  // missing ones that CHDIR has entered
  std::set<std::string> opened_stand_ins_;
  std::set<std::string> dropped_stand_ins_;

  int no_fallbacks_ = 0;
};

}  // namespace retrace::dos
