// Data files are read as bytes. A file is converted only if it clearly comes from a modern editor.
#pragma once

#include <filesystem>
#include <string>

namespace qb::detail {

struct DataText {
  std::string bytes;
  bool line_feed_ends_line = false;  // QBasic knows only CR
};

/// Converts a file that has a byte order mark, or whose lines all end in a bare LF, unless this run wrote it.
/// Wherever the file may be Unicode, a warning says what was done.
DataText as_dos_text(std::string bytes, const std::filesystem::path& file);

}  // namespace qb::detail
