// The sizes beyond which a program is refused. QBasic itself stops at 160 KB, 255 characters a line and 40 a
// name.
#pragma once

#include <cstddef>

namespace retrace::language::limits {

constexpr std::size_t source_bytes = 4 << 20;  // with all includes
constexpr std::size_t line_bytes = 16384;
constexpr int include_depth = 8;
constexpr std::size_t included_files = 256;
/// This and expression_depth together keep a port below clang's limit of 256 nested brackets.
constexpr std::size_t block_depth = 100;
constexpr int expression_depth = 128;
constexpr std::size_t list_items = 255;  // in one statement; clang expands no longer a fold expression
constexpr std::size_t dimensions = 60;
constexpr int record_bytes = 65535;
constexpr std::size_t record_depth = 100;
constexpr std::size_t array_bytes = 65535;            // of a static array
constexpr std::size_t variable_bytes = 16 << 20;      // all together, dynamic arrays aside
constexpr std::size_t constant_text_bytes = 4 << 20;  // all together
/// The parts of a one-line DEF FN are limited, because --seconds cannot interrupt one.
constexpr int inline_parts = 1 << 20;
/// A procedure whose variables are no larger than this can nest to the full depth without filling the stack.
constexpr int small_frame_bytes = 1024;
constexpr std::size_t errors = 20;
constexpr std::size_t gw_basic_errors = 2000;  // in one try
constexpr int gw_basic_tries = 40;

}  // namespace retrace::language::limits
