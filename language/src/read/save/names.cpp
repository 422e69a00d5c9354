#include "read/save/names.hpp"

#include <algorithm>
#include <array>

namespace retrace::text::save {
namespace {

bool may_be_in_name(unsigned char c) { return c > ' ' && c != '"' && c != '\'' && c != ':'; }

}  // namespace

Names::Names(Cursor table) {
  constexpr std::size_t hash_buckets = 41;
  constexpr unsigned is_line_number = 2;
  const std::size_t start = table.offset();
  table.bytes(2 * hash_buckets);
  const std::size_t end = start + table.word();
  table.word();
  while (table.offset() < end) {
    std::string& name = names_[static_cast<unsigned>(table.offset() - start)];
    table.word();  // the next of its bucket
    const bool numeric = (table.byte() & is_line_number) != 0;
    const unsigned size = table.byte();
    name = numeric ? std::to_string(table.word()) : table.bytes(size);
    table.require(numeric ? size == 2 : size > 0 && std::ranges::all_of(name, may_be_in_name),
                  "the table of names is garbled");
  }
}

const std::string& Names::at(unsigned offset, const Cursor& code) const {
  const auto found = names_.find(offset);
  code.require(found != names_.end(), "a name is not in the table");
  return found->second;
}

std::string Names::type(unsigned number, const Cursor& code) const {
  constexpr std::array built_in{"ANY", "INTEGER", "LONG", "SINGLE", "DOUBLE", "STRING"};
  return number < built_in.size() ? built_in[number] : at(number, code);
}

std::string_view suffix_of(unsigned type, const Cursor& code) {
  constexpr std::array suffixes{"", "%", "&", "!", "#", "$"};
  code.require(type < suffixes.size(), "a type is unknown");
  return suffixes[type];
}

}  // namespace retrace::text::save
