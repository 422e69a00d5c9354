// DOS's keyboard and screen. They work through the BIOS, so BASIC's cursor and its KEY texts play no part.
#pragma once

#include <cstdint>
#include <retrace/dos/ansi.hpp>
#include <string>

namespace retrace::dos {

class Console {
 public:
  void write(std::string_view text) { screen_.write(text); }

  bool has_byte() const;
  /// A key with no character gives a 0, and then its code.
  std::uint8_t read_byte();
  /// Echoes a line, and gives it with its CR, for which `room` must allow. Backspace is the only editing key.
  std::string read_line(std::size_t room);
  /// Up to `count` bytes of a typed line, with its CR and LF.
  std::string read(int count);
  void forget_keys();

 private:
  AnsiDriver screen_;
  std::optional<std::uint8_t> second_byte_;
  std::string unread_;
};

}  // namespace retrace::dos
