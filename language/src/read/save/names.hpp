// The table of all names, labels and line numbers. Code refers to each by its offset there.
#pragma once

#include <map>
#include <string>

#include "read/save/cursor.hpp"

namespace retrace::text::save {

class Names {
 public:
  static constexpr unsigned none = 0xFFFF;

  explicit Names(Cursor table);

  /// Reads an offset from the code, and returns the name there.
  const std::string& take(Cursor& code) const { return at(code.word(), code); }
  const std::string& at(unsigned offset, const Cursor& code) const;

  /// Such as "INTEGER", "ANY" or the name of a TYPE.
  std::string type(unsigned number, const Cursor& code) const;

 private:
  std::map<unsigned, std::string> names_;
};

/// The suffix of types 1 to 5. Type 0 has none.
std::string_view suffix_of(unsigned type, const Cursor& code);

}  // namespace retrace::text::save
