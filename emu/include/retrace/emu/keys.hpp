// Scan codes, and what the BIOS makes of them on a US keyboard.
#pragma once

#include <cstdint>
#include <optional>

namespace retrace {

namespace scan {
enum : std::uint8_t {
  escape = 1,
  backspace = 14,
  tab = 15,
  enter = 28,
  control = 29,
  left_shift = 42,
  slash = 53,
  right_shift = 54,
  keypad_star = 55,
  alt = 56,
  space = 57,
  caps_lock = 58,
  f1 = 59,
  f10 = 68,
  num_lock = 69,
  scroll_lock = 70,
  home = 71,
  up = 72,
  page_up = 73,
  keypad_minus = 74,
  left = 75,
  keypad_5 = 76,
  right = 77,
  keypad_plus = 78,
  end = 79,
  down = 80,
  page_down = 81,
  insert = 82,
  del = 83,
  f11 = 87,
  f12 = 88,
  pause = 0x7F  // stands for the six codes that the real key sends
};
}  // namespace scan

// Bits of the byte at 0040:0017.
namespace shift_flag {
enum : std::uint8_t {
  right_shift = 1,
  left_shift = 2,
  control = 4,
  alt = 8,
  scroll_lock = 16,
  num_lock = 32,
  caps_lock = 64,
  insert = 128,
  locks = scroll_lock | num_lock | caps_lock
};
}  // namespace shift_flag

struct Key {
  std::uint8_t scan_code = 0;
  bool grey = false;           // one of the 101-key board's extra keys, which send E0 first
  std::uint8_t character = 0;  // what it types on the user's layout; 0 leaves that to the BIOS
  std::uint8_t label = 0;      // the US key that the BIOS should take it for, where that is another
  bool dead = false;           // it types nothing, as an accent that waits for its letter
};

// A word of the key buffer. INKEY$ gives the character, or CHR$(0) and the code where there is none.
struct Keystroke {
  std::uint8_t character = 0;
  std::uint8_t code = 0;

  bool operator==(const Keystroke&) const = default;
};

std::optional<Keystroke> translate(Key key, std::uint8_t shift_flags);

// The key that types a character. It has no scan code if a US keyboard has no such key.
Key key_for(std::uint8_t character);
bool needs_shift(std::uint8_t character);

}  // namespace retrace
