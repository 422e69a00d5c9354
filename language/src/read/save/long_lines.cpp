#include "read/save/long_lines.hpp"

namespace retrace::text::save {
namespace {

constexpr std::size_t longest_part = 249;

/// A line is cut beside a blank that is outside any string. If it starts with a string that is too long, it
/// is cut after that.
std::size_t place_to_cut(std::string_view line) {
  std::size_t place = 0;
  bool quoted = false;
  for (std::size_t i = 1; i <= line.size() && (i <= longest_part || place == 0); ++i) {
    if (line[i - 1] == '"') quoted = !quoted;
    if (quoted) continue;
    const std::string_view rest = line.substr(i - 1);
    if (rest.starts_with('\'') || rest.starts_with("REM") || rest.starts_with("DATA")) return 0;
    if (i == line.size() || line[i - 1] == ' ' || line[i] == ' ') place = i;
  }
  return place;
}

}  // namespace

std::vector<std::string> cut_if_long(std::string_view line) {
  std::vector<std::string> parts;
  for (std::size_t size = 0; line.size() > longest_part && (size = place_to_cut(line)) > 0;) {
    parts.push_back(std::string(line.substr(0, size)) + " _");
    line.remove_prefix(size);
  }
  parts.emplace_back(line);
  return parts;
}

}  // namespace retrace::text::save
