// What is refused. QBasic itself stops at 160 KB, 255 characters a line and 40 a name.
#pragma once

#include <cstddef>

namespace retrace::language::limits {

constexpr std::size_t source_bytes = 4 << 20;  // with all includes
constexpr std::size_t line_bytes = 16384;
constexpr int include_depth = 8;
constexpr std::size_t included_files = 256;
constexpr std::size_t block_depth = 100;  // with expression_depth, below clang's 256 brackets
constexpr int expression_depth = 128;
constexpr std::size_t list_items = 255;  // of one statement; clang folds no more
constexpr std::size_t dimensions = 60;
constexpr int record_bytes = 65535;
constexpr std::size_t record_depth = 100;
constexpr std::size_t array_bytes = 65535;            // of one that is there from the start
constexpr std::size_t variable_bytes = 16 << 20;      // all together, dynamic arrays aside
constexpr std::size_t constant_text_bytes = 4 << 20;  // all together
constexpr int inline_parts = 1 << 20;    // of a one-line DEF FN, which --seconds cannot interrupt
constexpr int small_frame_bytes = 1024;  // the deepest calls of such a procedure fit the stack
constexpr std::size_t errors = 20;

}  // namespace retrace::language::limits
