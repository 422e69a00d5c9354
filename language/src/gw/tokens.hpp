// The words of GW-BASIC, and the bytes that stand for them in its files.
#pragma once

#include <string_view>

namespace retrace::language::gw {

/// The bytes FD, FE and FF are prefixes. `prefix` is 0 for a token of one byte. Empty if there is no such
/// token.
std::string_view spelling_of_token(unsigned prefix, unsigned byte);

/// Takes a word in capitals, with its $ if it has one.
bool is_reserved(std::string_view word);

}  // namespace retrace::language::gw
