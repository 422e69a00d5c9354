// What the command needs of files and users beyond std::filesystem. POSIX.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace retrace::cli {

bool may_execute(const std::filesystem::path& file);
bool may_write_in(const std::filesystem::path& folder);
/// The user's own, and closed to everyone else.
bool is_private(const std::filesystem::path& folder);
/// Text that changes whenever the file does.
std::string stamp(const std::filesystem::path& file);
/// A new folder whose name starts with the prefix. On failure errno says why.
std::optional<std::filesystem::path> make_unique_folder(const std::filesystem::path& prefix);

unsigned user_id();
int process_id();

}  // namespace retrace::cli
