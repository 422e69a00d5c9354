#include "files/dos_name.hpp"

#include <algorithm>

namespace qb::detail {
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

bool DosName::has_wildcards() const { return text().find_first_of("*?") != std::string::npos; }

bool DosName::matches(const DosName& pattern) const {
  return part_matches(base, pattern.base) && part_matches(extension, pattern.extension);
}

std::string in_capitals(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  return result;
}

}  // namespace qb::detail
