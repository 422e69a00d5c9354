#include "read/save/line.hpp"

#include <utility>

namespace retrace::text::save {
namespace {

constexpr std::size_t longest_line = 4096;  // the editor's is 255, but it joins lines that end in _

}  // namespace

void Line::push(std::string value) {
  code_.require(value.size() <= longest_line, "a line is too long");
  stack_.push_back(std::move(value));
}

std::string Line::pop() { return std::move(pop(1)[0]); }

std::vector<std::string> Line::pop(std::size_t count) {
  code_.require(count <= stack_.size(), "an argument is missing");
  const auto first = stack_.end() - static_cast<std::ptrdiff_t>(count);
  std::vector<std::string> values(std::make_move_iterator(first), std::make_move_iterator(stack_.end()));
  stack_.erase(first, stack_.end());
  return values;
}

void Line::append(std::string_view text) {
  code_.require(text_.size() + text.size() <= longest_line, "a line is too long");
  code_.require(text.find_first_of("\r\n") == text.npos, "a line is garbled");
  text_ += text;
}

void Line::statement(std::string_view text) {
  code_.require(stack_.empty(), "an argument is left over");
  if (std::exchange(wants_blank_, true)) append(" ");
  append(text);
  keyword_.clear();
}

bool Line::begin(std::string_view keyword) {
  if (is_in(keyword)) return false;
  statement(keyword);
  keyword_ = keyword;
  has_items_ = false;
  return true;
}

void Line::item(std::string_view keyword, std::string_view text) {
  begin(keyword);
  item(text);
}

void Line::item(std::string_view text) {
  code_.require(is_in_list(), "a list has no statement");
  append(std::exchange(has_items_, true) ? ", " : " ");
  append(text);
}

void Line::pad_to(std::size_t column) {
  if (column > text_.size()) append(std::string(column - text_.size(), ' '));
}

void Line::indent(std::size_t blanks) {
  append(std::string(blanks, ' '));
  wants_blank_ = false;
}

std::string Line::finish() {
  code_.require(stack_.empty(), "an argument is left over");
  keyword_.clear();
  wants_blank_ = false;
  return std::exchange(text_, "");
}

}  // namespace retrace::text::save
