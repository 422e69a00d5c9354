// What a file's bytes are: text as DOS wrote it, or as one of today's editors does.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::text {

enum class Encoding { cp437, utf8, marked_utf8, utf16_little, utf16_big };

/// A byte order mark decides. Without one, valid UTF-8 is that, and all else, plain ASCII too, is CP437.
Encoding encoding_of(std::string_view bytes);
/// To UTF-8, without the mark.
std::string decode(std::string_view bytes, Encoding encoding);

constexpr bool is_utf16(Encoding encoding) {
  return encoding == Encoding::utf16_little || encoding == Encoding::utf16_big;
}

/// The lines of a program, in UTF-8, whatever its encoding and line ends. As in QBasic, a Ctrl-Z at the
/// start of a line ends it, and any other is a character.
std::vector<std::string> source_lines(std::string_view bytes);

/// By a line's number, from 1: the lines that take its place, in UTF-8.
using LineChanges = std::map<int, std::vector<std::string>>;

/// The new lines get the file's encoding and line ends. All other bytes stay as they are.
std::string replace_lines(std::string_view bytes, const LineChanges& changes);

}  // namespace retrace::text
