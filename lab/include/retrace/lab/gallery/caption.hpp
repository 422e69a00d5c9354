// A program's title and date, from its own words.
#pragma once

#include <chrono>
#include <retrace/language/program.hpp>

namespace retrace::lab {

// From the comments at its top, or else from what it has PRINTed, or else the file's name.
std::string title_of(const language::Program& program, std::string_view printed_utf8);

// The file's date. Copying often gives a file a new one, so a date from after DOS's time gives way to a year
// in the comments at the top.
std::string date_of(const language::Program& program, std::chrono::sys_seconds written_at);

}  // namespace retrace::lab
