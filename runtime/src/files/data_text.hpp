// Text files from today's editors, as a DOS program can read them.
#pragma once

#include <filesystem>
#include <string>

namespace qb::detail {

/// Turns UTF-8 into code page 437, with a warning. A file that may be a program's own bytes stays as it is.
std::string as_dos_text(std::string bytes, const std::filesystem::path& file);

}  // namespace qb::detail
