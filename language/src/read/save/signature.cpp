#include "read/save/signature.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

namespace retrace::text::save {
namespace {

std::string take_parameter(Cursor& block, const Names& names) {
  enum Flag : unsigned {
    has_suffix = 0x200,
    is_array = 0x400,
    seg = 0x800,
    by_value = 0x1000,
    has_as = 0x2000
  };
  std::string text = names.take(block);
  const unsigned flags = block.word();
  const unsigned type = block.word();
  if ((flags & seg) != 0) text.insert(0, "SEG ");
  if ((flags & by_value) != 0) text.insert(0, "BYVAL ");
  if ((flags & has_suffix) != 0) text += suffix_of(type, block);
  if ((flags & is_array) != 0) text += "()";
  if ((flags & has_as) != 0) text += " AS " + names.type(type, block);
  return text;
}

}  // namespace

std::string spell_signature(Cursor block, const Names& names, bool is_declaration) {
  constexpr unsigned has_suffix = 0x80, is_cdecl = 0x8000;
  constexpr std::array keywords{"SUB ", "FUNCTION ", "DEF "};
  std::string text = names.take(block);
  const unsigned flags = block.word();
  const unsigned kind = flags >> 8 & 3;
  block.require(kind != 0, "a procedure is garbled");
  text.insert(0, keywords[kind - 1]);
  if ((flags & has_suffix) != 0) text += suffix_of(flags & 7, block);
  if ((flags & is_cdecl) != 0) text += " CDECL";

  const unsigned count = block.word();
  std::vector<std::string> parameters;
  while (count != Names::none && parameters.size() < count)
    parameters.push_back(take_parameter(block, names));
  if (const unsigned alias = flags >> 10 & 0x1F; alias > 0)
    text += fmt::format(" ALIAS \"{}\"", block.bytes(alias));
  if (!parameters.empty() || (count == 0 && is_declaration))
    text += fmt::format(" ({})", fmt::join(parameters, ", "));
  return text;
}

}  // namespace retrace::text::save
