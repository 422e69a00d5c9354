// Strings as the runtime sees them.
#pragma once

#include <retrace/basic/string.hpp>
#include <string_view>

namespace qb::detail {

inline std::string_view view_of(Text text) { return {text.data(), text.size()}; }
inline Text text_of(std::string_view bytes) { return {bytes.data(), bytes.size()}; }

/// For CLOSE: empties the strings that have borrowed any of these bytes.
void empty_borrowers(std::string_view bytes);

/// QBasic's case folding leaves the accented letters alone.
constexpr char upper_case(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

}  // namespace qb::detail
