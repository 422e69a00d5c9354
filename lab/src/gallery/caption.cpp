#include <retrace/lab/gallery/caption.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/words.hpp>

namespace retrace::lab {
namespace {

using namespace language;

// Later comments describe the code below them.
std::vector<std::string> heading_of(const Program& program) {
  constexpr int most_statements = 3;
  std::vector<std::string> comments;
  int statements = 0;
  for (const Statement& statement : program.module.statements) {
    if (statement.at.file != 0) continue;
    if (statement.runs_code() && ++statements > most_statements) break;
    if (statement.kind == Statement::Comment) comments.push_back(statement.text);
  }
  return comments;
}

bool is_in_word(std::string_view text, std::size_t at) {
  // C2 and C3 lead the Latin letters; the box drawing characters start with E2.
  return is_letter(text[at]) || is_digit(text[at]) || text[at] == '\xC3' ||
         (at > 0 && text[at - 1] == '\xC3');
}

// Without its frame of stars, and with "G O R I L L A S" closed up.
std::string undecorated(std::string_view line) {
  std::size_t first = 0, end = line.size();
  while (first < end && !is_in_word(line, first)) ++first;
  while (first < end && !is_in_word(line, end - 1)) --end;
  if (end < line.size() && first < end && (line[end] == ')' || line[end] == '!')) ++end;
  const std::vector<std::string_view> words = split(line.substr(first, end - first), ' ');
  const bool is_spaced = std::ranges::all_of(words, [](std::string_view word) { return word.size() <= 1; });
  std::string text;
  for (const std::string_view word : words) {
    if (!text.empty() && !text.ends_with(' ') && word.empty() == is_spaced) text += ' ';
    text += word;
  }
  return text;
}

std::string without_label(const std::string& text) {
  static const auto labels =
      word_set("PROGRAM PROGRAMM TITLE NAME FILE FILENAME SUBJECT DESCRIPTION PROGRAMNAME");
  const std::size_t colon = text.find(':');
  std::string label = to_upper(text.substr(0, colon));
  std::erase_if(label, [](char c) { return !is_letter(c); });
  return colon != text.npos && labels.contains(label) ? undecorated(text.substr(colon + 1)) : text;
}

bool could_be_title(const std::string& text) {
  static const auto openings = word_set(
      "ADAPTER AUTHOR BAD BY C CODED COPYRIGHT CREATED DATE DECLARE DEFINT DIM DO DYNAMIC ENTER FROM HIT HOW "
      "INCLUDE INPUT INVALID "
      "LOADING MADE PLEASE PRESS PRINT PROGRAMMED REDO SCREEN STATIC TYPE VERSION WHAT WOULD WRITTEN");
  const std::string capitals = to_upper(text);
  const auto letters = static_cast<std::size_t>(std::ranges::count_if(text, is_letter));
  const std::string first_word(capitals.begin(), std::ranges::find_if_not(capitals, is_letter));
  const bool is_menu_item = text.size() > 2 && is_digit(text[0]) && (text[1] == '.' || text[1] == ')');
  return !is_menu_item && letters >= 3 && 2 * letters > text.size() &&
         text.find_first_of("=@$?") == text.npos && !openings.contains(first_word);
}

std::string shortened(const std::string& text) {
  constexpr std::size_t longest = 60;
  const std::size_t end = text.rfind(' ', longest);
  return text.size() <= longest || end == text.npos ? text : text.substr(0, end) + "…";
}

std::optional<int> year_in(std::string_view text) {
  constexpr int earliest = 1975, latest = 2029;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != text.npos;) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
    const int number = end - at == 4 ? std::stoi(std::string(text.substr(at, 4))) : 0;
    if (number >= earliest && number <= latest) return number;
    at = end;
  }
  return std::nullopt;
}

}  // namespace

std::string title_of(const Program& program, std::string_view printed_utf8) {
  constexpr std::size_t most_printed_lines = 12;
  const std::filesystem::path file = program.files[0].name;
  std::vector<std::string> lines = heading_of(program);
  const std::size_t comments = lines.size();
  for (const std::string_view line : split(printed_utf8, '\n')) {
    if (lines.size() < comments + most_printed_lines && line.find_first_of("?:") == line.npos &&
        !undecorated(line).empty())
      lines.emplace_back(line);
  }
  for (const std::string& line : lines) {
    const std::string text = without_label(undecorated(visible(line)));
    if (could_be_title(text) && to_upper(text) != to_upper(file.filename().string())) return shortened(text);
  }
  return file.stem().string();
}

std::string date_of(const Program& program, std::chrono::sys_seconds written_at) {
  constexpr int end_of_dos = 2005;
  const std::chrono::year_month_day date = floor<std::chrono::days>(written_at);
  const auto named = year_in(join(heading_of(program)));
  if (int{date.year()} > end_of_dos && named && *named < int{date.year()}) return std::to_string(*named);
  return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

}  // namespace retrace::lab
