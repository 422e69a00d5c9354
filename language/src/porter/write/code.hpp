// The C++ text as it grows: indentation, blank lines, comments and #line.
#pragma once

#include <string>

#include "porter/plan/marks.hpp"

namespace retrace::porter {

class CppWriter {
 public:
  /// With a program, each line gets a #line directive; without, long lines are wrapped.
  explicit CppWriter(const Program* lines_of) : lines_of_(lines_of) {}

  /// Sets the BASIC line from which the following C++ is made.
  void set_source_position(Position at) { origin_ = at; }

  bool fits(std::string_view text) const;  // on one line
  void line(std::string_view text);
  void open(std::string_view text);       // writes a line, then indents
  void open_flat(std::string_view text);  // opens a namespace, which is not indented
  void close(std::string_view text);      // ends the indentation, then writes a line
  void middle(std::string_view text);
  void label(std::string_view name);
  /// Asks for a blank line. There are never two in a row, and none at the start or end of a block.
  void blank() { blank_due_ = !at_block_start_; }
  void comment(std::string_view text);
  /// Puts a comment, if there is one, at the end of the last line.
  void remark(std::string_view text);

  std::string finish() { return std::move(text_ += '\n'); }

 private:
  void start_line(int depth, bool is_code);

  const Program* lines_of_;
  std::string text_;
  Position origin_;
  int named_file_ = -1;
  int depth_ = 0;
  bool blank_due_ = false;
  bool at_block_start_ = true;
  bool has_remark_ = false;
  std::size_t after_label_ = 0;  // where a label that ends a block needs its semicolon
};

/// A C++ string literal for UTF-8 text.
std::string cpp_string(std::string_view text);

}  // namespace retrace::porter
