#include <algorithm>
#include <array>
#include <cctype>
#include <retrace/runtime/cures.hpp>
#include <sstream>

namespace retrace {
namespace {

struct NamedCure {
  std::string_view name;
  bool Cures::*is_on;
};

constexpr std::array<NamedCure, 3> named_cures{
    {{"timer", &Cures::timer}, {"flicker", &Cures::flicker}, {"flip", &Cures::flip}}};

}  // namespace

std::optional<Cures> Cures::parse(std::string_view names) {
  std::string words(names);
  for (char& c : words) c = c == ',' ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  std::optional<Cures> cures;
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    if (!cures) cures.emplace();
    if (word == "none") continue;
    const auto found = std::ranges::find(named_cures, word, &NamedCure::name);
    if (found == named_cures.end()) return std::nullopt;
    *cures.*found->is_on = true;
  }
  return cures;
}

std::string Cures::names() const {
  std::string list;
  for (const NamedCure& cure : named_cures) {
    if (this->*cure.is_on) list.append(list.empty() ? "" : ",").append(cure.name);
  }
  return list.empty() ? "none" : list;
}

}  // namespace retrace
