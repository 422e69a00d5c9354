// Deleting, renaming and making by name, for DOS's functions and commands and for BASIC's statements.
#pragma once

#include <filesystem>
#include <retrace/dos/drive.hpp>
#include <string_view>

namespace retrace::dos {

void remove_files(Drive& drive, std::string_view pattern);
void rename_entry(Drive& drive, std::string_view from, std::string_view to);
void make_folder(Drive& drive, std::string_view folder);
void remove_folder(Drive& drive, std::string_view folder);

/// Makes the folder and those above it, as far as they are missing.
void make_host_folders(Drive& drive, const std::filesystem::path& folder);

}  // namespace retrace::dos
