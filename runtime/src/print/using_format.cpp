#include "print/using_format.hpp"

#include <retrace/basic/error.hpp>

#include "print/using_number.hpp"

namespace qb::detail {
namespace {

/// The length of the "!", "&" or "\  \" that `pattern` starts with, or 0.
std::size_t text_field_length(std::string_view pattern) {
  if (pattern.starts_with('!') || pattern.starts_with('&')) return 1;
  if (!pattern.starts_with('\\')) return 0;
  const std::size_t end = pattern.find_first_not_of(' ', 1);
  return end != std::string_view::npos && pattern[end] == '\\' ? end + 1 : 0;
}

}  // namespace

void UsingFormat::add_number(double value, Type type, std::string& out) {
  find_field(out);
  const auto field = parse_number_field(rest());
  if (!field) raise(error::type_mismatch);
  out += format_number_field(*field, value, type);
  position_ += field->length;
  copy_literals(out);
}

void UsingFormat::add_text(std::string_view text, std::string& out) {
  find_field(out);
  const std::size_t length = text_field_length(rest());
  if (length == 0) raise(error::type_mismatch);
  const std::size_t width = rest().starts_with('&') ? text.size() : length;
  out += text.substr(0, width);
  if (text.size() < width) out.append(width - text.size(), ' ');
  position_ += length;
  copy_literals(out);
}

void UsingFormat::find_field(std::string& out) {
  if (position_ == pattern_.size()) position_ = 0;
  copy_literals(out);
  if (position_ == pattern_.size()) raise(error::illegal_function_call);
}

void UsingFormat::copy_literals(std::string& out) {
  while (position_ < pattern_.size() && text_field_length(rest()) == 0 && !parse_number_field(rest())) {
    if (pattern_[position_] == '_' && position_ + 1 < pattern_.size()) ++position_;
    out += pattern_[position_++];
  }
}

}  // namespace qb::detail
