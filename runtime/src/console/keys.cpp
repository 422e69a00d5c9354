#include "console/keys.hpp"

#include <algorithm>

#include "console/cells.hpp"
#include "console/costs.hpp"
#include "core/runtime.hpp"

namespace qb::detail {
namespace {

constexpr std::size_t longest_text = 15;
constexpr int label_width = 8;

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
    cells::draw({row, index * label_width + static_cast<int>(number.size())}, label, true);
  }
}

std::optional<retrace::Keystroke> SoftKeys::take() {
  if (typing_.empty()) {
    const auto key = machine().keyboard().take();
    const auto index = key ? function_key_index(*key) : std::nullopt;
    if (!index || texts_.at(*index).empty()) return key;
    typing_ = texts_.at(*index);
  }
  const retrace::Keystroke key{static_cast<std::uint8_t>(typing_.front()), 0};
  typing_.erase(0, 1);
  return key;
}

SoftKeys& soft_keys() { return state<SoftKeys>(); }

retrace::Keystroke wait_for_key() {
  retrace::spend(text_cost::typed_key);
  for (;;) {
    if (const auto key = poll_key()) return *key;
    machine().wait_for_input();
  }
}

}  // namespace qb::detail
