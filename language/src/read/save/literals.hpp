// Numbers and text, spelled as QuickBASIC's editor shows them.
#pragma once

#include <string>

#include "read/save/cursor.hpp"

namespace retrace::text::save {

/// Each of these reads its value from the code. The radix is 8, 10 or 16.
std::string take_integer(Cursor& code, int radix);
std::string take_long(Cursor& code, int radix);
std::string take_single(Cursor& code);
std::string take_double(Cursor& code);

/// Reads the rest of the block as a comment, and expands its run-length encoding.
std::string unpacked_remark(Cursor block);

}  // namespace retrace::text::save
