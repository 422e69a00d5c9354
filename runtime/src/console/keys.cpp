#include "console/keys.hpp"

#include <algorithm>
#include <utility>

#include "console/cells.hpp"
#include "console/costs.hpp"
#include "core/state.hpp"

namespace qb::detail {
namespace {

constexpr std::size_t longest_text = 15;
constexpr int label_width = 8;

/// QBasic knows the extended codes of the 84-key board, and those of F11 and F12.
bool is_known_extended_code(int code) {
  constexpr auto ranges = std::to_array<std::pair<int, int>>(
      {{3, 3}, {15, 25}, {30, 38}, {44, 50}, {59, 68}, {71, 73}, {75, 75}, {77, 77}, {79, 140}});
  return std::ranges::any_of(ranges,
                             [code](auto range) { return code >= range.first && code <= range.second; });
}

/// Takes a key from the BIOS, and gives what QBasic makes of it, if anything. The recorded suite `bios-bytes`
/// tries every code.
std::optional<retrace::Keystroke> take_known_key() {
  const auto key = machine().keyboard().take();
  if (!key || key->character == 253) return std::nullopt;
  // The BIOS marks the keys of the 101-key board with E0h and F0h, so those two characters cannot be typed.
  if (key->character != 0 && key->character != 0xE0 && key->character != 0xF0) return key;
  if (is_known_extended_code(key->code)) return retrace::Keystroke{0, key->code};
  if (key->code < 253) return std::nullopt;
  return retrace::Keystroke{key->code == 253 ? std::uint8_t{128} : key->code, 0};
}

std::optional<int> function_key_index(retrace::Keystroke key) {
  constexpr int f11_code = 133;
  if (key.character != 0) return std::nullopt;
  if (key.code >= retrace::scan::f1 && key.code <= retrace::scan::f10) return key.code - retrace::scan::f1;
  if (key.code == f11_code || key.code == f11_code + 1) return key.code - f11_code + 10;
  return std::nullopt;
}

/// A label shows what a control character would do: an arrow for Enter, a note for the bell.
char label_glyph(char c) {
  constexpr std::string_view controls{"\x00\x07\x08\x09\x0A\x0B\x0C\x0D\x1C\x1D\x1E\x1F", 12};
  constexpr std::string_view pictures{"\x20\x0E\xFE\x1A\x3C\x7F\x16\x1B\x10\x11\x18\x19"};
  const std::size_t index = controls.find(c);
  return index == std::string_view::npos ? c : pictures[index];
}

}  // namespace

void SoftKeys::define(int index, std::string_view text) { texts_.at(index) = text.substr(0, longest_text); }

void SoftKeys::draw_line() const {
  const int row = cells::rows() - 1;
  for (int index = 0; index < cells::columns() / label_width; ++index) {
    const std::string number = std::to_string(index + 1);
    std::string label = texts_.at(index);
    label.resize(label_width - 1 - number.size(), ' ');
    std::ranges::transform(label, label.begin(), label_glyph);
    cells::draw({row, index * label_width}, number);
    const bool is_highlighted = !texts_.at(index).empty();
    cells::draw({row, index * label_width + static_cast<int>(number.size())}, label, is_highlighted);
  }
}

std::optional<retrace::Keystroke> SoftKeys::take() {
  if (typing_.empty()) {
    const auto key = take_known_key();
    const auto index = key ? function_key_index(*key) : std::nullopt;
    if (!index || texts_.at(*index).empty()) return key;
    typing_ = texts_.at(*index);
  }
  const retrace::Keystroke key{static_cast<std::uint8_t>(typing_.front()), 0};
  typing_.erase(0, 1);
  return key;
}

SoftKeys& soft_keys() { return state().soft_keys; }

retrace::Keystroke wait_for_key() {
  retrace::spend(text_cost::typed_key);
  for (;;) {
    if (const auto key = poll_key()) return *key;
    if (!machine().keyboard().peek()) machine().wait_for_input();
  }
}

}  // namespace qb::detail
