// What DOS is given at boot, and what it needs to know about the program that it runs.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace retrace::dos {

/// A DOS folder, such as "C:\QB" in UTF-8, that stands for one of the host's.
struct Mount {
  std::string dos_folder;
  std::filesystem::path folder;
};

/// Keeps what a program is about to change, so that it can be put back. Its paths are absolute. To refuse a
/// change, it throws a std::runtime_error that says why.
class Journal {
 public:
  virtual ~Journal() = default;
  /// The file, link or empty folder at this path is about to be made, written to or removed.
  virtual void before_change(const std::filesystem::path& path) = 0;
  /// The journal does the renaming itself, because it must know whether that worked.
  virtual std::error_code rename_folder(const std::filesystem::path& from,
                                        const std::filesystem::path& to) = 0;
};

class Storage;
struct OpenedFile;

/// Each part may be left empty.
struct Setup {
  std::vector<std::string> environment{};  // added to DOS's: each NAME=value, in UTF-8
  std::vector<Mount> mounts{};
  /// The program's own folder, which stands in for what the drive lacks.
  std::filesystem::path own_folder{};
  /// Whether what the program writes, renames, makes or deletes stays in memory, and never reaches the host.
  bool scratch = false;
  /// Whether a scratch drive refuses to change write-protected files, as a real one does.
  bool keeps_protection = false;
  Journal* journal = nullptr;
  std::function<void(const OpenedFile&)> file_opened{};
  /// If there is one, it takes the place of what `scratch` and `journal` would choose.
  std::shared_ptr<Storage> storage{};
  /// Whether the own folder, which must then lie on the drive, is the current one at first.
  bool starts_in_own_folder = false;
};

/// The answers given here suit a program that is only machine code. BASIC has open files of its own.
class Program {
 public:
  virtual ~Program() = default;
  /// If a missing file would end the program, its own folder is searched first.
  virtual bool handles_errors() const { return true; }
  virtual bool has_open(const std::filesystem::path& /*file*/) const { return false; }
  /// DOS is about to look at files, so whatever the program has buffered must reach them.
  virtual void flush_files() const {}
};

}  // namespace retrace::dos
