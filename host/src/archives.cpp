#include <fmt/format.h>

#include <retrace/dos/fingerprint.hpp>
#include <retrace/host/archives.hpp>
#include <retrace/host/temporary_folder.hpp>
#include <retrace/runner/host_error.hpp>

namespace retrace::host {
namespace {

namespace fs = std::filesystem;

// The number is the version of this layout: a folder for each archive, named by the fingerprint of its bytes.
constexpr const char* drives_folder = "archives-1";

std::string bytes_of_archive(const fs::path& archive) {
  constexpr std::size_t most = dos::ArchiveLimits().bytes;
  if (file_size(archive) > most)
    throw HostError(
        fmt::format("cannot open {}: it is over {} MB, which is the limit", archive.string(), most >> 20));
  return platform::contents_of(archive);
}

std::vector<dos::ArchivedFile> files_in(const fs::path& archive, std::string_view bytes) {
  try {
    return dos::names_zip(archive) ? dos::read_zip(bytes) : dos::read_floppy_image(bytes);
  } catch (const dos::BadArchive& error) {
    throw HostError(fmt::format("cannot open {}: {}", archive.string(), error.what()));
  }
}

}  // namespace

bool is_archive(const fs::path& path) {
  std::error_code ignored;
  return (dos::names_zip(path) || dos::names_floppy_image(path)) && is_regular_file(path, ignored);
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
