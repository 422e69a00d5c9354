// What Retrace needs of files and users beyond std::filesystem.
#pragma once

#include <filesystem>

namespace retrace::platform {

bool may_execute(const std::filesystem::path& file);
bool may_write_in(const std::filesystem::path& folder);
// The user's own, and closed to everyone else.
bool is_private(const std::filesystem::path& folder);
// A new folder whose name starts with the prefix. Throws a std::system_error.
std::filesystem::path make_unique_folder(const std::filesystem::path& prefix);
// Where Retrace keeps files for the user from one run to the next. Empty if the system names no such place.
std::filesystem::path state_folder();
// The running executable.
std::filesystem::path own_file();
// Empty if there is no such file. Throws a std::system_error if it cannot be read.
std::string contents_of(const std::filesystem::path& file);

// It is the system's.
unsigned user_id();

}  // namespace retrace::platform
