// How INPUT #, LINE INPUT # and INPUT$ take a stream of bytes apart.
#pragma once

#include <filesystem>
#include <string>

namespace qb::detail {

class TextInput {
 public:
  virtual ~TextInput() = default;

  // Each raises "Input past end of file" if nothing is left.
  std::string read_number_item();
  std::string read_text_item();
  std::string read_line();
  std::string read_exactly(int count);

 protected:
  static constexpr int end_of_input = -1;

  /// For errors to name.
  virtual std::filesystem::path path() const { return {}; }
  /// The next byte, from 0 to 255, or end_of_input.
  virtual int peek() = 0;
  virtual void advance() = 0;
  /// False where peek() would wait for a key.
  virtual bool can_look_ahead() const { return true; }
  /// For a file that was saved with Unix line ends. QBasic knows only CR.
  virtual bool line_feed_ends_line() const { return false; }

 private:
  int take();
  bool take_if(char wanted);
  bool at_line_end();
  void take_line_end();
  bool take_continuation();
  void skip_blanks();
  void take_separator();
  std::string read_unquoted(bool ends_at_space);
  std::string read_quoted(bool ends_with_line);
};

}  // namespace qb::detail
