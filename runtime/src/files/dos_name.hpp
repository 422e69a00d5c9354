// DOS's 8.3 file names, wildcards and paths. All text is code page 437.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace qb::detail {

/// A file name without a path, in capitals.
struct DosName {
  std::string base;
  std::string extension;

  /// Reads a name as QBasic does: blanks are dropped, a long extension is cut, and "ABCDEFGHIJ"
  /// means "ABCDEFGH.IJ". Empty if QBasic would call it a bad file name. Wildcards pass.
  static std::optional<DosName> parse(std::string_view text);

  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool has_wildcards() const;
  [[nodiscard]] bool matches(const DosName& pattern) const;
  /// The pattern, with its wildcards filled in from this name.
  [[nodiscard]] DosName renamed(const DosName& pattern) const;
};

constexpr std::string_view dos_separators = "\\/";
constexpr std::size_t longest_dos_path = 128;

/// A path from the root of a drive, in capitals.
struct DosPath {
  char letter = 'C';
  std::vector<std::string> parts{};

  /// Where a name leads from here. `..` stops at the root, and another drive starts at its root.
  [[nodiscard]] DosPath followed_by(std::string_view name) const;
  [[nodiscard]] bool starts_with(const DosPath& folder) const;
  /// Such as "C:\GAMES".
  [[nodiscard]] std::string text() const;
};

std::optional<char> letter_of(std::string_view name);
/// Also without the blanks around it.
std::string_view without_letter(std::string_view name);
/// The folder that a name starts with, and the rest.
std::pair<std::string_view, std::string_view> split_last(std::string_view name);

std::string in_capitals(std::string_view text);

}  // namespace qb::detail
