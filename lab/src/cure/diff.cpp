#include <fmt/format.h>

#include <algorithm>
#include <retrace/lab/cure/prescription.hpp>
#include <retrace/language/words.hpp>

namespace retrace::lab {
namespace {

struct DiffLine {
  char mark;
  std::string_view text;
};

std::vector<DiffLine> all_lines(const std::vector<std::string>& lines, const text::LineChanges& changes) {
  std::vector<DiffLine> all;
  for (int number = 1; number <= std::ssize(lines); ++number) {
    const std::string& old = lines[number - 1];
    const auto change = changes.find(number);
    const std::span now = change != changes.end() ? std::span(change->second) : std::span(&old, 1);
    const auto kept = std::ranges::find(now, old);
    if (kept == now.end()) all.push_back({'-', old});
    for (auto line = now.begin(); line != now.end(); ++line) all.push_back({line == kept ? ' ' : '+', *line});
  }
  return all;
}

}  // namespace

std::vector<std::string> diff_of(const std::vector<std::string>& lines, const text::LineChanges& changes) {
  constexpr std::ptrdiff_t context = 2;
  const std::vector<DiffLine> all = all_lines(lines, changes);
  const auto is_near_change = [&](std::ptrdiff_t index) {
    return std::any_of(all.begin() + std::max<std::ptrdiff_t>(index - context, 0),
                       all.begin() + std::min(index + context + 1, std::ssize(all)),
                       [](const DiffLine& line) { return line.mark != ' '; });
  };
  const auto count_without = [&](char mark, std::ptrdiff_t first, std::ptrdiff_t end) {
    return std::count_if(all.begin() + first, all.begin() + end,
                         [mark](const DiffLine& line) { return line.mark != mark; });
  };
  std::vector<std::string> diff;
  for (std::ptrdiff_t first = 0, end = 0; first < std::ssize(all); first = ++end) {
    while (end < std::ssize(all) && is_near_change(end)) ++end;
    if (end == first) continue;
    diff.push_back(fmt::format("@@ -{},{} +{},{} @@", count_without('+', 0, first) + 1,
                               count_without('+', first, end), count_without('-', 0, first) + 1,
                               count_without('-', first, end)));
    for (auto index = first; index < end; ++index)
      diff.push_back(all[index].mark + language::visible(all[index].text));
  }
  return diff;
}

}  // namespace retrace::lab
