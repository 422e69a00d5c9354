#include "cure/patch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/words.hpp>

namespace retrace::lab {
namespace {

using language::Position;

bool is_in_name(char letter) {
  return language::is_letter(letter) || language::is_digit(letter) || letter == '.';
}

bool has_word_at(std::string_view line, std::size_t offset, std::string_view word) {
  const std::size_t end = offset + word.size();
  return language::to_upper(line.substr(offset, word.size())) == word &&
         (offset == 0 || !is_in_name(line[offset - 1])) && (end == line.size() || !is_in_name(line[end]));
}

// Where a statement ends or, given more marks, an argument. Strings and parentheses are passed over.
std::size_t end_of_text(std::string_view line, std::size_t offset, std::string_view marks = "") {
  bool in_string = false;
  for (int depth = 0; offset < line.size(); ++offset) {
    const char letter = line[offset];
    in_string ^= letter == '"';
    if (in_string) continue;
    if (letter == ':' || letter == '\'' || has_word_at(line, offset, "ELSE")) break;
    if (depth == 0 && marks.find(letter) != marks.npos) break;
    depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
  }
  return offset == 0 ? 0 : line.find_last_not_of(" \t", offset - 1) + 1;
}

// The end of a name with its suffix, indexes and fields.
std::size_t end_of_operand(std::string_view line, std::size_t offset) {
  for (;;) {
    while (offset < line.size() &&
           (is_in_name(line[offset]) || language::type_suffixes.find(line[offset]) != line.npos))
      ++offset;
    const std::size_t next = line.find_first_not_of(' ', offset);
    if (next == line.npos || line[next] != '(') return offset;
    offset = std::min(line.find(')', end_of_text(line, next + 1, ")")), line.size() - 1) + 1;
  }
}

std::size_t start_of(const Expr& expr) {
  int offset = expr.at.offset;
  for_each_part(expr, [&](const Expr& part) {
    if (part.at.line == expr.at.line) offset = std::min(offset, part.at.offset);
  });
  return offset;
}

std::string indent_of(std::string_view line) {
  return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

// Whether only a line number or a label comes before the offset.
bool is_first_on_line(const language::Program& program, Position at) {
  bool is_first = true;
  for_each_body(program, [&](const language::Body& body, const language::Procedure*) {
    for (const Statement& other : body.statements)
      is_first &= other.at.file != 0 || other.at.line != at.line || other.at.offset >= at.offset ||
                  other.kind == Statement::Label;
  });
  return is_first;
}

bool is_last_on_line(std::string_view line, std::size_t end) {
  const std::size_t next = line.find_first_not_of(" \t:", end);
  return next == line.npos || line[next] == '\'' || has_word_at(line, next, "REM");
}

std::string commented(const std::string& code, const std::string& why) {
  return fmt::format("{}  ' {}", code, why);
}

}  // namespace

const std::string& Patch::line_at(Position at) const {
  if (at.file != 0) throw Unfit{};
  return program_.files[0].lines.at(at.line - 1);
}

std::size_t Patch::end_of(const Statement& statement) const {
  return end_of_text(line_at(statement.at), statement.at.offset);
}

void Patch::note_above(Position at, const std::string& comment) {
  const std::string note = fmt::format("{}' {}", indent_of(line_at(at)), comment);
  std::vector<std::string>& above = lines_[at.line].above;
  if (std::ranges::find(above, note) == above.end()) above.push_back(note);
}

void Patch::insert_before(const Statement& statement, const std::string& code, const std::string& why) {
  const std::string& line = line_at(statement.at);
  const std::size_t offset = statement.at.offset;
  std::string text;
  if (is_first_on_line(program_, statement.at)) {
    const std::string indent = indent_of(line);
    text = commented(code, why).append("\n").append(indent).append(offset - indent.size(), ' ');
  } else {
    note_above(statement.at, why);
    text = code + (language::is_digit(line[offset]) ? ": GOTO " : ": ");  // as in THEN 100
  }
  lines_[statement.at.line].splices.push_back({offset, 0, text});
}

void Patch::insert_after(const Statement& statement, const std::string& code, const std::string& why) {
  const std::string& line = line_at(statement.at);
  const bool is_in_if = statement.kind != Statement::EndIf && !is_first_on_line(program_, statement.at);
  if (statement.one_line || (!is_in_if && is_last_on_line(line, end_of(statement)))) {
    lines_[statement.at.line].below.push_back(indent_of(line) + commented(code, why));
  } else {
    note_above(statement.at, why);
    lines_[statement.at.line].splices.push_back({end_of(statement), 0, fmt::format(": {}", code)});
  }
}

// What fills its line to the end becomes a comment. Anything else is cut out, and quoted above the line.
void Patch::remove(Statements statements, const std::string& why) {
  bool has_said_why = why.empty();
  for (auto first = statements.begin(); first != statements.end();) {
    if (!first->runs_code()) {
      ++first;
      continue;
    }
    const Position at = first->at;
    const auto end =
        std::find_if(first, statements.end(), [&](const Statement& each) { return each.at.line != at.line; });
    const Statement& last = *std::prev(first = end);
    const std::string& line = line_at(at);
    const std::size_t to = last.one_line ? line.size() : end_of(last);
    const bool is_in_if = !is_first_on_line(program_, at);
    if (!std::exchange(has_said_why, true)) note_above(at, why);
    if (is_last_on_line(line, to) && !is_in_if) {
      lines_[at.line].splices.push_back({static_cast<std::size_t>(at.offset), 0, "' "});
      continue;
    }
    note_above(at, fmt::format("  {}", line.substr(at.offset, to - at.offset)));
    const std::size_t next = std::min(line.find_first_not_of(" \t:", to), line.size());
    lines_[at.line].splices.push_back({static_cast<std::size_t>(at.offset), next - at.offset, ""});
  }
}

Patch::Splice Patch::splice_for(const Expr& operand, const std::string& code) const {
  const std::size_t start = operand.root().at.offset;
  return {start, end_of_operand(line_at(operand.at), start) - start, code};
}

void Patch::replace(const Expr& operand, const std::string& code) {
  lines_[operand.at.line].splices.push_back(splice_for(operand, code));
}

void Patch::declare(const std::string& line) {
  const auto first = std::ranges::find_if(program_.module.statements, [](const Statement& statement) {
    return statement.at.file == 0 && (statement.kind == Statement::Label || statement.runs_code());
  });
  if (first == program_.module.statements.end()) throw Unfit{};
  std::vector<std::string>& above = lines_[first->at.line].above;
  above.insert(above.begin(), line);
}

std::string Patch::text_of(const Statement& statement,
                           const std::function<std::optional<std::string>(const Expr&)>& replacement) const {
  std::vector<Splice> splices;
  const std::function<void(const Expr&)> visit = [&](const Expr& part) {
    if (const auto code = replacement ? replacement(part) : std::nullopt)
      return splices.push_back(splice_for(part, *code));
    std::ranges::for_each(part.args, visit);
  };
  std::ranges::for_each(statement.args, visit);
  return spliced(std::string_view(line_at(statement.at)).substr(0, end_of(statement)), statement.at.offset,
                 splices);
}

std::string Patch::text_of(const Expr& argument) const {
  const std::string& line = line_at(argument.at);
  const std::size_t start = start_of(argument);
  return line.substr(start, end_of_text(line, start, ",)") - start);
}

std::string Patch::text_of_operand(const Expr& operand) const {
  const Splice whole = splice_for(operand, "");
  return line_at(operand.at).substr(whole.offset, whole.length);
}

std::string Patch::unused(const std::string& name) const {
  const auto is_used = [this](const std::string& word) {
    return std::ranges::any_of(program_.files, [&](const language::SourceFile& file) {
      return std::ranges::any_of(file.lines, [&](const std::string& line) {
        const std::string capitals = language::to_upper(line);
        std::size_t at = capitals.find(word);
        while (at != line.npos && !has_word_at(line, at, word)) at = capitals.find(word, at + 1);
        return at != line.npos;
      });
    });
  };
  std::string candidate = name;
  for (int number = 2; is_used(language::to_upper(candidate)); ++number)
    candidate = fmt::format("{}{}", name, number);
  return candidate;
}

// At one offset, what is inserted comes before what is replaced.
std::string Patch::spliced(std::string_view text, std::size_t offset, std::vector<Splice> splices) {
  std::ranges::stable_sort(
      splices, {}, [](const Splice& it) { return std::pair(it.offset, it.length > 0 || it.text == "' "); });
  std::string result;
  for (const Splice& splice : splices) {
    if (splice.offset < offset) throw Unfit{};
    result.append(text.substr(offset, splice.offset - offset)).append(splice.text);
    offset = splice.offset + splice.length;
  }
  return result.append(text.substr(offset));
}

text::LineChanges Patch::changes() const {
  const std::vector<std::string>& original = program_.files[0].lines;
  text::LineChanges changes;
  const auto add = [&](int number, const std::string& lines) {
    for (const std::string_view line : language::split(lines, '\n')) changes[number].emplace_back(line);
  };
  for (const auto& [number, line] : lines_) {
    for (const std::string& each : line.above) add(number, each);
    add(number, spliced(original[number - 1], 0, line.splices));
    for (const std::string& each : line.below) add(number, each);
  }
  const auto last = static_cast<int>(original.size());
  changes.try_emplace(last, std::vector{original.back()});
  add(last, appendix_.substr(0, appendix_.find_last_not_of('\n') + 1));
  return changes;
}

}  // namespace retrace::lab
