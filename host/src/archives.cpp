#include <fmt/format.h>

#include <fstream>
#include <retrace/dos/fingerprint.hpp>
#include <retrace/host/archives.hpp>
#include <retrace/host/temporary_folder.hpp>
#include <retrace/runner/host_error.hpp>

namespace retrace::host {
namespace {

namespace fs = std::filesystem;

// The number is the version of this layout: a folder for each archive, named by the fingerprint of its bytes.
constexpr const char* drives_folder = "archives-1";

// The comment of the zip that follows an executable, with the version of that layout.
constexpr std::string_view packed_mark = "Files of a Retrace program, format 1";

std::string bytes_of_archive(const fs::path& archive) {
  constexpr std::size_t most = dos::ArchiveLimits().bytes;
  if (file_size(archive) > most)
    throw HostError(
        fmt::format("cannot open {}: it is over {} MB, which is the limit", archive.string(), most >> 20));
  return platform::contents_of(archive);
}

std::vector<dos::ArchivedFile> files_in(const fs::path& archive, std::string_view bytes) {
  try {
    return dos::names_floppy_image(archive) ? dos::read_floppy_image(bytes) : dos::read_zip(bytes);
  } catch (const dos::BadArchive& error) {
    throw HostError(fmt::format("cannot open {}: {}", archive.string(), error.what()));
  }
}

}  // namespace

bool is_archive(const fs::path& path) {
  std::error_code ignored;
  return (dos::names_zip(path) || dos::names_floppy_image(path)) && is_regular_file(path, ignored);
}

std::string packed_for_executable(const std::vector<dos::ArchivedFile>& files) {
  return dos::write_zip(files, packed_mark);
}

bool has_packed_files(const fs::path& executable) {
  std::string end(packed_mark.size(), '\0');
  std::ifstream(executable, std::ios::binary)
      .seekg(-std::ssize(end), std::ios::end)
      .read(end.data(), std::ssize(end));
  return end == packed_mark;
}

std::vector<dos::ArchivedFile> read_archive(const fs::path& archive) {
  return files_in(archive, bytes_of_archive(archive));
}

fs::path drive_of_archive(const fs::path& archive) {
  constexpr std::size_t digits = 16;
  const std::string bytes = bytes_of_archive(archive);
  if (platform::state_folder().empty())
    throw HostError(fmt::format("there is no place for what programs save on {}; set HOME or XDG_STATE_HOME",
                                archive.string()));
  const fs::path all = platform::state_folder() / drives_folder;
  fs::path drive = all / fingerprint_of(bytes).substr(0, digits);
  if (is_directory(drive)) return drive;

  const auto files = files_in(archive, bytes);
  try {
    create_directories(all);
    const TemporaryFolder draft(all / "unpacking-");
    dos::unpack(files, draft.path);
    std::error_code failure;
    rename(draft.path, drive, failure);
    if (failure && !is_directory(drive)) throw std::system_error(failure);  // another run may have been first
  } catch (const std::exception& error) {
    throw HostError(
        fmt::format("cannot unpack {} into {}: {}", archive.string(), all.string(), error.what()));
  }
  fmt::print(stderr,
             "retrace: {} stays as it is. Programs work on a copy in {}, which keeps what they save\n",
             archive.string(), drive.string());
  return drive;
}

}  // namespace retrace::host
