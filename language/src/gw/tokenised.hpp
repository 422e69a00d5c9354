// The tokenised and protected files of GW-BASIC and BASICA. docs/reference/gw-basic.md has the format.
#pragma once

#include <string>
#include <string_view>

namespace retrace::language::gw {

/// This is also true of a file that is damaged.
bool is_tokenised(std::string_view bytes);

/// The text that GW-BASIC would save, in code page 437. Throws Unreadable.
std::string listing_of(std::string_view bytes);

}  // namespace retrace::language::gw
