#include "files/text_input.hpp"

#include <retrace/basic/string.hpp>

#include "files/costs.hpp"
#include "files/file_errors.hpp"

namespace qb::detail {
namespace {

/// NULs are dropped.
void append(std::string& text, int byte) {
  if (byte != 0) text += static_cast<char>(byte);
}

}  // namespace

int TextInput::take() {
  const int byte = peek();
  if (byte != end_of_input) advance();
  retrace::charge(file_cost::text_byte);
  return byte;
}

bool TextInput::take_if(char wanted) { return peek() == wanted && take() == wanted; }

bool TextInput::at_line_end() {
  const int byte = peek();
  return byte == end_of_input || byte == '\r' || (byte == '\n' && line_feed_ends_line());
}

void TextInput::take_line_end() {
  if (take() == '\r' && can_look_ahead()) take_if('\n');
}

/// LF, or LF CR, continues an item on the next line.
bool TextInput::take_continuation() {
  if (line_feed_ends_line() || !take_if('\n')) return false;
  take_if('\r');
  return true;
}

void TextInput::skip_blanks() {
  while (take_if(' ') || take_if('\t')) continue;
  if (peek() == end_of_input) raise_about(error::input_past_end_of_file, path());
}

void TextInput::take_separator() {
  while (take_if(' ')) continue;
  if (!take_if(',') && at_line_end()) take_line_end();
}

std::string TextInput::read_unquoted(bool ends_at_space) {
  std::string text;
  while (text.size() < String::max_size && !at_line_end() && peek() != ',' &&
         !(ends_at_space && peek() == ' ')) {
    if (!take_continuation()) append(text, take());
  }
  text.erase(text.find_last_not_of(' ') + 1);
  return text;
}

std::string TextInput::read_quoted(bool ends_with_line) {
  std::string text;
  while (text.size() < String::max_size && peek() != end_of_input && !take_if('"')) {
    if (ends_with_line && at_line_end()) break;
    append(text, take());
  }
  return text;
}

std::string TextInput::read_number_item() {
  skip_blanks();
  std::string text = read_unquoted(true);
  take_separator();
  return text;
}

std::string TextInput::read_text_item() {
  skip_blanks();
  const bool quote_comes_first = peek() == '"';
  while (take_if(' ') || take_if('\t') || take_if('\0') || take_continuation()) continue;
  std::string text = take_if('"') ? read_quoted(!quote_comes_first) : read_unquoted(false);
  take_separator();
  return text;
}

std::string TextInput::read_line() {
  if (peek() == end_of_input) raise_about(error::input_past_end_of_file, path());
  std::string line;
  while (!at_line_end()) {
    if (line.size() + 1 >= String::max_size) return line;
    append(line, take());
    if (line.ends_with('\n') && take_if('\r')) line += '\r';
  }
  take_line_end();
  return line;
}

std::string TextInput::read_exactly(int count) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    const int byte = take();
    if (byte == end_of_input) raise_about(error::input_past_end_of_file, path());
    text += static_cast<char>(byte);
  }
  return text;
}

}  // namespace qb::detail
