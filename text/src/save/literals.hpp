// Numbers and text, spelled as QuickBASIC's editor shows them.
#pragma once

#include <string>

#include "save/cursor.hpp"

namespace retrace::text::save {

/// Each takes its value off the code. The radix is 8, 10 or 16.
std::string take_integer(Cursor& code, int radix);
std::string take_long(Cursor& code, int radix);
std::string take_single(Cursor& code);
std::string take_double(Cursor& code);

/// All that is left of the block, in which a character that repeats is packed.
std::string unpacked_remark(Cursor block);

}  // namespace retrace::text::save
