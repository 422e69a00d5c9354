// The keyboard as BASIC reads it: function keys type the text that KEY gave them.
#pragma once

#include <array>
#include <optional>
#include <retrace/emu/keys.hpp>
#include <string>
#include <string_view>

namespace qb::detail {

class SoftKeys {
 public:
  static constexpr int count = 12;

  /// Index 0 is F1.
  void define(int index, std::string_view text);
  const std::string& text(int index) const { return texts_.at(index); }
  /// Draws the labels on the bottom row.
  void draw_line() const;

  std::optional<retrace::Keystroke> take();
  bool typing() const { return !typing_.empty(); }

 private:
  std::array<std::string, count> texts_;
  std::string typing_;
};

SoftKeys& soft_keys();

/// The next key, if one is waiting. For INKEY$.
inline std::optional<retrace::Keystroke> poll_key() { return soft_keys().take(); }
retrace::Keystroke wait_for_key();

}  // namespace qb::detail
