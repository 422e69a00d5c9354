// What the porter refuses. QBasic itself stops at 160 KB, 255 characters a line and 40 a name.
#pragma once

#include <cstddef>

namespace retrace::porter::limits {

constexpr std::size_t source_bytes = 4 << 20;  // with all includes
constexpr std::size_t line_bytes = 16384;
constexpr int include_depth = 8;
constexpr std::size_t included_files = 256;
constexpr std::size_t block_depth = 100;  // with expression_depth, below clang's 256 brackets
constexpr int expression_depth = 128;
constexpr std::size_t list_items = 255;  // of one statement; clang folds no more
constexpr std::size_t dimensions = 60;
constexpr int record_bytes = 65535;
constexpr std::size_t errors = 20;

}  // namespace retrace::porter::limits
