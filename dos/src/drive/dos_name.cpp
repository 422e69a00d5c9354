#include <retrace/dos/dos_name.hpp>

#include <algorithm>

namespace retrace::dos {
namespace {

constexpr std::size_t longest_base = 8;
constexpr std::size_t longest_extension = 3;

bool is_forbidden(char c) {
  return static_cast<unsigned char>(c) < ' ' ||
         std::string_view(R"("+,./:;<=>[\]|)").find(c) != std::string::npos;
}

/// "?" also matches past the end of the name, and whatever follows a "*" is ignored.
bool part_matches(std::string_view part, std::string_view pattern) {
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] == '*') return true;
    if (pattern[i] != '?' && (i >= part.size() || pattern[i] != part[i])) return false;
  }
  return part.size() <= pattern.size();
}

std::string part_renamed(std::string part, std::string_view pattern) {
  part.resize(longest_base, ' ');
  for (std::size_t i = 0; i < part.size(); ++i) {
    if (i < pattern.size() && pattern[i] == '*') break;
    if (i >= pattern.size() || pattern[i] != '?') part[i] = i < pattern.size() ? pattern[i] : ' ';
  }
  std::erase(part, ' ');
  return part;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace

std::optional<DosName> DosName::parse(std::string_view text) {
  std::string name = in_capitals(text);
  std::erase(name, ' ');
  const std::size_t dot = name.find('.');
  const std::size_t base_length = dot == std::string::npos ? std::min(name.size(), longest_base) : dot;
  if (base_length == 0 || base_length > longest_base) return std::nullopt;
  if (dot != std::string::npos) name.erase(dot, 1);
  if (std::ranges::any_of(name, is_forbidden)) return std::nullopt;
  return DosName{name.substr(0, base_length), name.substr(base_length, longest_extension)};
}

std::string DosName::text() const { return extension.empty() ? base : base + '.' + extension; }

bool DosName::matches(const DosName& pattern) const {
  return part_matches(base, pattern.base) && part_matches(extension, pattern.extension);
}

DosName DosName::renamed(const DosName& pattern) const {
  return {part_renamed(base, pattern.base), part_renamed(extension, pattern.extension)};
}

DosPath DosPath::followed_by(std::string_view name) const {
  DosPath path{letter_of(name).value_or(letter)};
  name = without_letter(name);
  if (path.letter == letter && name.find_first_of(dos_separators) != 0) path.parts = parts;
  while (!name.empty()) {
    const std::string_view part = name.substr(0, name.find_first_of(dos_separators));
    name.remove_prefix(std::min(part.size() + 1, name.size()));
    if (part == "..") {
      if (!path.parts.empty()) path.parts.pop_back();
    } else if (!part.empty() && part != ".") {
      path.parts.push_back(in_capitals(part));
    }
  }
  return path;
}

DosPath DosPath::with(std::string_view part) const {
  DosPath path = *this;
  path.parts.push_back(in_capitals(part));
  return path;
}

DosPath DosPath::parent() const { return followed_by(".."); }

bool DosPath::starts_with(const DosPath& folder) const {
  return letter == folder.letter && std::ranges::mismatch(folder.parts, parts).in1 == folder.parts.end();
}

std::string DosPath::text() const {
  std::string result{letter, ':'};
  for (const std::string& part : parts) result += '\\' + part;
  return parts.empty() ? result + '\\' : result;
}

bool has_wildcards(std::string_view name) { return name.find_first_of("*?") != name.npos; }

bool is_plain_name(std::string_view name) {
  return !name.empty() && name[0] != '.' && !has_wildcards(name) &&
         std::ranges::none_of(name, [](char c) { return c != '.' && is_forbidden(c); });
}

std::optional<char> letter_of(std::string_view name) {
  name = trimmed(name);
  if (name.size() < 2 || name[1] != ':') return std::nullopt;
  return in_capitals(name.substr(0, 1))[0];
}

std::string_view without_letter(std::string_view name) {
  return trimmed(name).substr(letter_of(name) ? 2 : 0);
}

std::pair<std::string_view, std::string_view> split_last(std::string_view name) {
  const std::string_view path = without_letter(name);
  const std::string_view last = path.substr(path.find_last_of(dos_separators) + 1);
  return {name.substr(0, last.data() - name.data()), last};
}

std::string in_capitals(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  return result;
}

}  // namespace retrace::dos
