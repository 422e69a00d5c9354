// The line of the listing that is being built, and the stack of operands that are not yet part of it.
#pragma once

#include <string>
#include <vector>

#include "read/save/cursor.hpp"

namespace retrace::text::save {

class Line {
 public:
  /// Errors are reported at the cursor's position.
  explicit Line(const Cursor& code) : code_(code) {}

  void push(std::string value);
  std::string pop();
  /// Returns the values in the order in which they were pushed.
  std::vector<std::string> pop(std::size_t count);

  /// Adds text as it is.
  void append(std::string_view text);
  /// Adds text, with a blank before it if another statement or a label came last.
  void statement(std::string_view text);
  /// Starts a statement with the keyword, unless it is already started. Returns whether it did.
  bool begin(std::string_view keyword);
  /// Adds the next item of a list, after the keyword or a comma.
  void item(std::string_view keyword, std::string_view text);
  /// Adds the next item of a list that `begin` has started.
  void item(std::string_view text);
  void pad_to(std::size_t column);
  /// Adds that many blanks. The next statement then gets no blank of its own.
  void indent(std::size_t blanks);

  bool is_in(std::string_view keyword) const { return keyword_ == keyword; }
  bool is_in_list() const { return !keyword_.empty(); }
  bool has_arguments() const { return !stack_.empty(); }

  /// Gives the line, and starts the next.
  std::string finish();

 private:
  const Cursor& code_;
  std::vector<std::string> stack_;
  std::string text_;
  std::string keyword_;  // of the list that is being added to
  bool has_items_ = false;
  bool wants_blank_ = false;
};

}  // namespace retrace::text::save
