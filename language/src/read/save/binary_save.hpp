// The programs that QuickBASIC 4.5 saves as "Fast Load and Save". docs/reference/saves.md has the format.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::text {

/// Says what is wrong, and where.
struct UnreadableSave : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// This is also true of a save that is damaged, or of another version.
bool is_binary_save(std::string_view bytes);

/// The lines that QuickBASIC would save as text, in UTF-8. Throws UnreadableSave.
std::vector<std::string> list_binary_save(std::string_view bytes);

}  // namespace retrace::text
