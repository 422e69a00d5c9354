// Tells whether two texts or files are the same without keeping either. It guards against accidents, not
// attacks.
#pragma once

#include <string>
#include <string_view>

namespace retrace {

/// The 128-bit XXH3 hash, as 32 hexadecimal digits.
std::string fingerprint_of(std::string_view bytes);

}  // namespace retrace
