// Zips and floppy images. docs/archives.md says which kinds are read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <retrace/dos/file_date.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::dos {

struct ArchivedFile {
  bool is_folder() const { return path.ends_with('/'); }

  std::string path;  // in UTF-8, with a slash after each folder; it never leads out
  std::string bytes;
  FileDate date;
};

/// Of what an archive holds when it is unpacked.
struct ArchiveLimits {
  std::size_t bytes = 128 << 20;
  std::size_t files = 20'000;  // and as many folders
};

/// The text is the cause, as in "GAME.BAS is damaged".
struct BadArchive : std::runtime_error {
  using std::runtime_error::runtime_error;
};

bool names_zip(const std::filesystem::path& name);
bool names_floppy_image(const std::filesystem::path& name);

/// These throw BadArchive.
std::vector<ArchivedFile> read_zip(std::string_view bytes, const ArchiveLimits& limits = {});
std::vector<ArchivedFile> read_floppy_image(std::string_view bytes, const ArchiveLimits& limits = {});

/// Nothing is compressed. It must stay below 4 GB and 65,536 files.
std::string write_zip(const std::vector<ArchivedFile>& files, std::string_view comment);

/// Writes the files, with their dates, into a folder that is empty.
void unpack(const std::vector<ArchivedFile>& files, const std::filesystem::path& folder);

}  // namespace retrace::dos
