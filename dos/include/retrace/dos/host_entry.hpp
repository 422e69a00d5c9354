// Names and links on the host's disk. std::filesystem does not know Windows's junctions, hard links and
// letter case, so dos/entries/ asks libuv wherever there is one.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace retrace::dos {

constexpr bool host_is_windows = std::filesystem::path::preferred_separator != '/';

/// A name in a folder. A link is not followed, and a junction is a link.
struct HostEntry {
  bool exists() const { return type != std::filesystem::file_type::not_found; }

  std::filesystem::file_type type = std::filesystem::file_type::not_found;
  bool has_other_names = false;
};

HostEntry host_entry(const std::filesystem::path& path);
std::optional<std::filesystem::path> link_target(const std::filesystem::path& link);
/// With all links followed, and spelled as the disk has it. Nothing if it does not exist.
std::optional<std::filesystem::path> real_path(const std::filesystem::path& path);
/// Makes an empty file, but fails if the name is taken.
std::error_code create_new(const std::filesystem::path& path);

/// As `real_path`, but it throws a std::system_error.
std::filesystem::path existing_path(const std::filesystem::path& path);
/// The path, with its last name as the disk spells it.
std::filesystem::path as_spelled(const std::filesystem::path& path);

/// False for the name of a device or a stream, and for one that Windows would change or refuse.
bool windows_takes_name(std::string_view utf8);
inline bool host_takes_name(std::string_view utf8) { return !host_is_windows || windows_takes_name(utf8); }

}  // namespace retrace::dos
