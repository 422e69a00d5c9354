// The files that go into an exported page or an executable. Those are given to others, so a file is left out
// unless there is a reason to pack it.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>

#include "file_uses.hpp"
#include "trial_run.hpp"

namespace retrace::cli {

class ExportedFiles {
 public:
  using Path = std::filesystem::path;

  /// Packs what --add names, the program with its includes, and the files of its folder that its file
  /// statements can name or that the trial opened. Programs that it starts are treated likewise.
  ExportedFiles(const language::Program& program, const std::vector<std::string>& added,
                const TrialRun& trial);
  /// For C++, whose sources are not packed. Its folder is that of the first.
  ExportedFiles(const std::vector<Path>& sources, const std::vector<std::string>& added);

  /// An earlier output may lie among the files. Throws a Failure if that is some other file.
  void leave_out(const Path& output, bool (*is_ours)(std::string_view bytes));
  /// Says what the output holds besides its `core`, and what was left behind.
  void print(std::string_view core, const Path& output) const;

  /// By their paths on the page's drive.
  const std::map<std::string, Path>& files() const { return files_; }
  /// The folders that the program needs and in which no file is packed. Each ends in a slash.
  std::vector<std::string> empty_folders() const;

 private:
  /// The other files of the program's folder, those nearest the top first. It stops after `most`.
  std::vector<std::string> left_behind(std::size_t most) const;
  void add_all_named();
  void add(const Path& path);
  void add_program(const language::Program& program);
  void add_include(const Path& file);
  void add_named(const FileUse& use);
  void add_file(const Path& file, FileUse::Kind kind);
  std::vector<Path> find(const Path& folder, std::span<const std::string> patterns, bool folders);
  bool is_public(const Path& path) const;
  Path place_of(const Path& path) const;
  void pack(const Path& place, const Path& file);

  Path home_;
  std::map<std::string, Path> files_;
  std::set<Path> folders_;
  std::set<Path> current_folders_;  // where a name without a path may be sought
  std::vector<Path> include_folders_;
  std::set<Path> programs_;
  std::set<FileUse> uses_;
  /// Without hidden entries, and without links that lead out of the folder.
  std::map<Path, std::vector<Path>> listings_;
};

}  // namespace retrace::cli
