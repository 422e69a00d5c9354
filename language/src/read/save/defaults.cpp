#include "read/save/defaults.hpp"

namespace retrace::text::save {
namespace {

std::string spell_definition(std::size_t type, std::uint32_t letters) {
  constexpr std::array keywords{"DEFINT", "DEFLNG", "DEFSNG", "DEFDBL", "DEFSTR"};
  const auto has = [letters](char letter) { return letter <= 'Z' && (letters << (letter - 'A') >> 31) != 0; };
  std::string text = keywords.at(type);
  const char* separator = " ";
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if (!has(letter)) continue;
    (text += separator) += letter;
    separator = ", ";
    const char first = letter;
    while (has(static_cast<char>(letter + 1))) ++letter;
    if (letter != first) (text += '-') += letter;
  }
  return text;
}

}  // namespace

std::string Defaults::define(std::uint32_t letters_and_type) {
  const std::uint32_t named = letters_and_type & ~0x3FU;
  const std::size_t type = (letters_and_type & 0x3F) - 1;
  for (std::uint32_t& each : letters) each &= ~named;
  letters.at(type) |= named;
  return spell_definition(type, named);
}

std::vector<std::string> Defaults::changes_to(const Defaults& wanted) const {
  std::vector<std::string> lines;
  if (dynamic != wanted.dynamic) lines.emplace_back(wanted.dynamic ? "REM $DYNAMIC" : "REM $STATIC");
  for (std::size_t type = 0; type < letters.size(); ++type) {
    if (const std::uint32_t added = wanted.letters[type] & ~letters[type]; added != 0)
      lines.push_back(spell_definition(type, added));
  }
  return lines;
}

}  // namespace retrace::text::save
