// From a file's bytes, however it was saved, to lines of UTF-8.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace retrace::language {

struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Reads at most one byte more than the size limit. Throws Unreadable.
std::string read_bytes(const std::filesystem::path& file);

/// Takes CP437, UTF-8 and marked UTF-16 with any line ends, binary saves and tokenised files. Throws
/// Unreadable for all else.
std::vector<std::string> decode_lines(std::string_view bytes);

/// The file that a DOS path names, seen from `folder`, in any letter case.
std::optional<std::filesystem::path> find_include(const std::filesystem::path& folder, std::string dos_path);

}  // namespace retrace::language
