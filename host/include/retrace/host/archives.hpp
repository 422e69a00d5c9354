// Zips and floppy images as folders of the host. An archive itself is only ever read.
#pragma once

#include <retrace/dos/archive.hpp>

namespace retrace::host {

/// Whether it is a file, and named as one.
bool is_archive(const std::filesystem::path& path);

/// Throws a HostError that names the archive and the cause.
std::vector<dos::ArchivedFile> read_archive(const std::filesystem::path& archive);

/// The folder in which programs use the archive's files, and which keeps what they save. It is unpacked at
/// its first use, and found again by the archive's contents. Throws a HostError.
std::filesystem::path drive_of_archive(const std::filesystem::path& archive);

/// What to add to the end of an executable, which is then a zip too, and its own drive.
std::string packed_for_executable(const std::vector<dos::ArchivedFile>& files);
bool has_packed_files(const std::filesystem::path& executable);

}  // namespace retrace::host
