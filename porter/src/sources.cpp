#include "sources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <retrace/text/unicode.hpp>
#include <tuple>

#include "limits.hpp"
#include "text.hpp"

namespace retrace::porter {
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

std::string to_string(const Diagnostic& error) {
  if (error.line == 0) return fmt::format("{}: error: {}\n", error.file, error.message);
  const auto [shown, caret] = excerpt(error.source_line, error.column);
  return fmt::format("{}:{}:{}: error: {}\n  {}\n  {:>{}}\n", error.file, error.line, error.column,
                     error.message, shown, '^', caret);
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
  if (errors_.size() == limits::errors) throw GiveUp{};
}

std::vector<Diagnostic> Sources::diagnostics() const {
  auto sorted = errors_;
  std::sort(sorted.begin(), sorted.end(), [](const SourceError& a, const SourceError& b) {
    return std::tie(a.at.file, a.at.line) < std::tie(b.at.file, b.at.line);
  });
  std::vector<Diagnostic> result;
  for (const auto& [at, message] : sorted) {
    const SourceFile& source = files_[at.file];
    const std::string line = at.line > 0 ? source.lines[at.line - 1] : "";
    const auto before = count_characters(std::string_view(line).substr(0, at.offset));
    result.push_back({source.name, at.line, static_cast<int>(before) + 1, visible(message), line});
  }
  if (sorted.size() == limits::errors) {
    result.push_back({files_[0].name, 0, 0, fmt::format("stopped after {} errors", limits::errors), ""});
  }
  return result;
}

}  // namespace retrace::porter
