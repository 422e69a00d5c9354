// A folder or an archive of programs, and choosing one of them.
#pragma once

#include <optional>
#include <retrace/host/archives.hpp>
#include <retrace/host/temporary_folder.hpp>

namespace retrace::cli {

bool is_hidden(const std::filesystem::path& part);
/// Whether the path leads to something in the folder that is not hidden, by its name or by a link's target.
bool is_plainly_in(const std::filesystem::path& folder, const std::filesystem::path& path);

/// Whether it is a folder or an archive.
bool is_disk(const std::filesystem::path& path);

/// The .BAS files below the folder, by their paths from it, in order. Hidden ones and links that lead out are
/// left out.
std::vector<std::filesystem::path> programs_in(const std::filesystem::path& folder);

/// `wanted` is a path or only a name, in any letter case, with or without .BAS. Without one, this is the only
/// program, or the one that is named as the disk. Throws a Failure that lists the programs.
std::filesystem::path choose_program(const std::filesystem::path& disk, const std::filesystem::path& folder,
                                     const std::string& wanted);

/// A folder, or an archive as it was made, without what programs have saved on it.
class OriginalDisk {
 public:
  explicit OriginalDisk(const std::filesystem::path& disk);
  const std::filesystem::path& folder() const { return copy_ ? copy_->path : given_; }

 private:
  std::filesystem::path given_;
  std::optional<TemporaryFolder> copy_;
};

/// The file that a command line names: `source` itself, or the program `inner` on that disk.
struct ChosenProgram {
  ChosenProgram(const std::filesystem::path& source, const std::string& inner);

  std::optional<OriginalDisk> disk;
  std::filesystem::path drive = ".", file;
};

}  // namespace retrace::cli
