// DOS's 8.3 file names, wildcards and paths. All text is code page 437.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace retrace::dos {

/// A file name without a path, in capitals.
struct DosName {
  std::string base;
  std::string extension;

  /// Reads a name as QBasic does: blanks are dropped, a long extension is cut, and "ABCDEFGHIJ"
  /// means "ABCDEFGH.IJ". Empty if QBasic would call it a bad file name. Wildcards pass.
  static std::optional<DosName> parse(std::string_view text);

  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool matches(const DosName& pattern) const;
  /// The pattern, with its wildcards filled in from this name.
  [[nodiscard]] DosName renamed(const DosName& pattern) const;
};

constexpr std::string_view dos_separators = "\\/";
constexpr std::size_t longest_dos_path = 128;
/// Of a new folder's path, without the "C:\". This is DOSBox's limit (tests/suites/drives.bas).
constexpr std::size_t longest_folder_path = 79;

/// A path from the root of a drive, in capitals.
struct DosPath {
  char letter = 'C';
  std::vector<std::string> parts{};

  /// Where a name leads from here. `..` stops at the root, and another drive starts at its root.
  [[nodiscard]] DosPath followed_by(std::string_view name) const;
  /// Takes the part as it is, even if it is `..` or empty.
  [[nodiscard]] DosPath with(std::string_view part) const;
  /// The root is its own parent.
  [[nodiscard]] DosPath parent() const;
  [[nodiscard]] bool starts_with(const DosPath& folder) const;
  /// Such as "C:\GAMES".
  [[nodiscard]] std::string text() const;
};

bool has_wildcards(std::string_view name);
/// Whether a file or a folder may be called so if its length does not matter.
bool is_plain_name(std::string_view name);

std::optional<char> letter_of(std::string_view name);
/// Also without the blanks around it.
std::string_view without_letter(std::string_view name);
/// The folder that a name starts with, and the rest.
std::pair<std::string_view, std::string_view> split_last(std::string_view name);

std::string in_capitals(std::string_view text);

}  // namespace retrace::dos
