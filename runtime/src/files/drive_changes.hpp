// What KILL, NAME, MKDIR and RMDIR do, and DOS's commands too. Each raises QBasic's error if it fails.
#pragma once

#include <filesystem>
#include <string_view>

namespace qb::detail {

void remove_files(std::string_view pattern);
void rename_entry(std::string_view from, std::string_view to);
void make_folder(std::string_view folder);
void remove_folder(std::string_view folder);

/// Makes the folder and those above it, as far as they are missing.
void make_host_folders(const std::filesystem::path& folder);

}  // namespace qb::detail
