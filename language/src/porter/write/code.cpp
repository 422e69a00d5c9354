#include "porter/write/code.hpp"

#include <fmt/format.h>

#include <retrace/emu/unicode.hpp>

#include <retrace/language/words.hpp>

namespace retrace::porter {
namespace {

constexpr std::size_t line_width = 110;

std::string as_comment(std::string_view text) {
  std::string result = "//";
  if (!text.empty() &&
      (is_letter(text[0]) || is_digit(text[0]) || std::string_view("\"'($[").find(text[0]) != text.npos))
    result += ' ';
  result += visible(text);
  result.erase(result.find_last_not_of(' ') + 1);
  // A backslash or its trigraph at the end would join the next line to the comment.
  return result.ends_with('\\') || result.ends_with("?\?/") ? result + " //" : result;
}

/// The blank at which to break a long line: among those that fit, the one in the fewest brackets.
std::size_t break_point(std::string_view text, std::size_t room) {
  std::size_t best = text.npos;
  int depth = 0, best_score = 0;
  bool in_string = false;
  for (std::size_t i = 0; i + 1 < text.size() && (i <= room || best == text.npos); ++i) {
    const char c = text[i];
    if (in_string && c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    depth += c == '(' || c == '{' ? 1 : c == ')' || c == '}' ? -1 : 0;
    if (c != ' ' || i < room / 3) continue;
    const bool after_item =
        text[i - 1] == ',' || text[i - 1] == ';' || text[i - 1] == ')' || text.substr(i, 3) == " <<";
    const bool after_sign = std::string_view("+-*/&|").find(text[i - 1]) != text.npos;
    const bool before_sign =
        std::string_view("+-*/&|=!>%^{").find(text[i + 1]) != text.npos && text[i - 1] == ')';
    const int score = 2 * depth + (after_item ? 0 : 1);
    if ((after_item || after_sign) && !before_sign && (best == text.npos || score <= best_score)) {
      best = i;
      best_score = score;
    }
  }
  return best;
}

}  // namespace

std::string cpp_string(std::string_view text) {
  std::string result = "\"";
  const auto escape = [&](std::string_view bytes) {
    for (const unsigned char byte : bytes) result += fmt::format("\\{:03o}", byte);
  };
  for (const char32_t c : text::to_utf32(text)) {
    // Only a file's name can hold bytes that are not UTF-8.
    const std::string bytes = text::is_stray(c) ? std::string(1, static_cast<char>(c)) : text::to_utf8(c);
    if (c == '"' || c == '\\' || (c == '?' && result.ends_with('?'))) result += '\\';
    if (is_invisible(c) || c == 0xA0 || text::is_stray(c)) {
      escape(bytes);
    } else {
      result += bytes;
    }
  }
  return result + '"';
}

void CppWriter::start_line(int depth, bool is_code) {
  if (!text_.empty()) text_ += blank_due_ ? "\n\n" : "\n";
  if (is_code && lines_of_ != nullptr && origin_.line > 0) {
    text_ += fmt::format("#line {}", origin_.line);
    if (named_file_ != origin_.file)
      text_ += ' ' + cpp_string(lines_of_->files[named_file_ = origin_.file].name);
    text_ += '\n';
  }
  text_.append(2 * depth, ' ');
  blank_due_ = at_block_start_ = has_remark_ = false;
  if (is_code) after_label_ = 0;
}

bool CppWriter::fits(std::string_view text) const {
  return lines_of_ != nullptr || 2 * static_cast<std::size_t>(depth_) + text.size() <= line_width;
}

void CppWriter::line(std::string_view text) {
  start_line(depth_, true);
  const std::size_t indent = 2 * depth_ + 4, room = line_width - std::min(indent, line_width / 2);
  while (lines_of_ == nullptr && text.size() > room + 4) {
    const auto cut = break_point(text, room);
    if (cut == text.npos) break;
    text_.append(text.substr(0, cut)).append("\n").append(indent, ' ');
    text.remove_prefix(cut + 1);
  }
  text_ += text;
}

void CppWriter::open(std::string_view text) {
  line(text);
  ++depth_;
  at_block_start_ = true;
}

void CppWriter::open_flat(std::string_view text) {
  open(text);
  --depth_;
}

void CppWriter::close(std::string_view text) {
  if (after_label_ != 0) text_.insert(after_label_, 1, ';');
  const bool is_empty = at_block_start_ && !has_remark_ && lines_of_ == nullptr &&
                        (text == "}" || (text.starts_with("} while") && text.size() < line_width / 2));
  --depth_;
  blank_due_ = at_block_start_ = false;
  if (is_empty) {
    text_ += text;
  } else {
    line(text);
  }
}

void CppWriter::middle(std::string_view text) {
  close(text);
  ++depth_;
  at_block_start_ = true;
}

void CppWriter::label(std::string_view name) {
  start_line(depth_ - 1, true);
  text_.append(name).append(":");
  after_label_ = text_.size();
}

void CppWriter::comment(std::string_view text) {
  start_line(depth_, false);
  text_ += as_comment(text);
  has_remark_ = true;
}

void CppWriter::remark(std::string_view text) {
  if (trim(text).empty()) return;
  if (has_remark_ || blank_due_) return comment(text);
  text_ += "  " + as_comment(text);
  has_remark_ = true;
}

}  // namespace retrace::porter
