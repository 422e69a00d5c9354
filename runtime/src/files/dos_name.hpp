// DOS's 8.3 file names and wildcards. All text is code page 437.
#pragma once

#include <optional>
#include <string>
#include <string_view>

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
};

std::string in_capitals(std::string_view text);

}  // namespace qb::detail
