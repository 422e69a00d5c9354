#include "sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/emu/unicode.hpp>
#include <tuple>

#include <retrace/language/words.hpp>

namespace retrace::language {
namespace {

/// The part of a line around `column`, safe to show on a terminal, and the caret's place in it.
std::pair<std::string, int> excerpt(std::string_view line, int column) {
  constexpr int reach = 120;
  const int first = std::max(1, column - reach);
  std::string shown;
  int number = 0;
  for (const char32_t c : text::to_utf32(line)) {
    if (++number < first || number > column + reach) continue;
    shown += text::to_utf8(c);
  }
  return {visible(shown), column - first + 1};
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  const auto& [file, line, column, text, source_line, is_warning, shell_advice] = diagnostic;
  const std::string message = shell_advice.empty() ? text : text + ". " + shell_advice;
  const char* kind = is_warning ? "warning" : "error";
  if (line == 0) return fmt::format("{}: {}: {}\n", file, kind, message);
  const auto [shown, caret] = excerpt(source_line, column);
  return fmt::format("{}:{}:{}: {}: {}\n  {}\n  {:>{}}\n", file, line, column, kind, message, shown, '^',
                     caret);
}

int Sources::add(SourceFile file) {
  files_.push_back(std::move(file));
  return static_cast<int>(files_.size()) - 1;
}

void Sources::report(const SourceError& error) {
  const auto same_line = [&](const SourceError& other) {
    return other.at.file == error.at.file && other.at.line == error.at.line;
  };
  ++reports_;
  if (std::any_of(errors_.begin(), errors_.end(), same_line)) return;
  errors_.push_back(error);
  if (errors_.size() == most_errors_) throw GiveUp{};
}

void Sources::warn(Warning kind, const SourceError& warning) { warnings_.emplace(kind, warning); }

Diagnostic Sources::describe(const SourceError& error) const {
  const SourceFile& source = files_[error.at.file];
  const std::string line = error.at.line > 0 ? source.lines[error.at.line - 1] : "";
  const auto before = count_characters(std::string_view(line).substr(0, error.at.offset));
  return {source.name, error.at.line,     static_cast<int>(before) + 1, visible(error.message), line,
          !failed(),   error.shell_advice};
}

std::vector<Diagnostic> Sources::diagnostics() const {
  auto sorted = errors_;
  for (const auto& [kind, warning] : warnings_) {
    if (!failed()) sorted.push_back(warning);
  }
  std::sort(sorted.begin(), sorted.end(), [](const SourceError& a, const SourceError& b) {
    return std::tie(a.at.file, a.at.line) < std::tie(b.at.file, b.at.line);
  });
  std::vector<Diagnostic> result;
  result.reserve(sorted.size());
  for (const SourceError& error : sorted) result.push_back(describe(error));
  if (sorted.size() == most_errors_) {
    result.push_back({files_[0].name, 0, 0, fmt::format("stopped after {} errors", most_errors_), ""});
  }
  return result;
}

}  // namespace retrace::language
