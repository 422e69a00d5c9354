#include <array>
#include <retrace/emu/keys.hpp>
#include <string_view>

namespace retrace {
namespace {

using namespace std::string_view_literals;

// By scan code, up to the space bar.
constexpr auto plain = "\0\0331234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0*\0 "sv;
constexpr auto shifted = "\0\033!@#$%^&*()_+\b\0QWERTYUIOP{}\r\0ASDFGHJKL:\"~\0|ZXCVBNM<>?\0*\0 "sv;
static_assert(plain.size() == scan::space + 1 && shifted.size() == plain.size());

// From Home to Del.
constexpr auto keypad_characters = "789-456+1230."sv;
constexpr std::array<std::uint8_t, 13> keypad_with_control{119, 141, 132, 142, 115, 143, 116,
                                                           144, 117, 145, 118, 146, 147};

struct Modifiers {
  explicit Modifiers(std::uint8_t flags)
      : shift((flags & (shift_flag::left_shift | shift_flag::right_shift)) != 0),
        control((flags & shift_flag::control) != 0),
        alt((flags & shift_flag::alt) != 0),
        caps_lock((flags & shift_flag::caps_lock) != 0),
        num_lock((flags & shift_flag::num_lock) != 0) {}

  bool shift, control, alt, caps_lock, num_lock;
};

Keystroke extended(int code) { return {0, static_cast<std::uint8_t>(code)}; }

Keystroke typed(int character, Key key) { return {static_cast<std::uint8_t>(character), key.scan_code}; }

bool is_letter(char character) { return character >= 'a' && character <= 'z'; }

Keystroke function_key(int code, Modifiers held) {
  const int bank = held.alt ? 3 : held.control ? 2 : held.shift ? 1 : 0;
  if (code >= scan::f11) return extended(133 + 2 * bank + code - scan::f11);
  return extended(bank == 0 ? code : 74 + 10 * bank + code - scan::f1);
}

std::optional<Keystroke> keypad_key(Key key, Modifiers held) {
  const int index = key.scan_code - scan::home;
  if (held.alt) return key.grey ? std::optional(extended(key.scan_code + 80)) : std::nullopt;
  if (held.control) return extended(keypad_with_control[index]);
  const bool sign = key.scan_code == scan::keypad_minus || key.scan_code == scan::keypad_plus;
  if (sign || (!key.grey && held.num_lock != held.shift)) return typed(keypad_characters[index], key);
  return extended(key.scan_code);
}

std::optional<Keystroke> with_control(Key key) {
  const char character = plain[key.scan_code];
  if (is_letter(character) || (character >= '[' && character <= ']')) return typed(character & 31, key);
  switch (character) {
    case '2': return extended(3);
    case '6': return typed(30, key);
    case '-': return typed(31, key);
    case '\b': return typed(127, key);
    case '\t': return extended(148);
    case '\r': return typed('\n', key);
    case '\033':
    case ' ': return typed(character, key);
    default: return std::nullopt;
  }
}

std::optional<Keystroke> typewriter_key(Key key, Modifiers held) {
  const int code = key.scan_code;
  if (plain[code] == 0) return std::nullopt;
  const bool top_row = code > scan::escape && code < scan::backspace;
  if (held.alt && code != scan::space) return extended(top_row ? code + 118 : code);
  if (held.control) return with_control(key);
  const bool upper = !key.grey && held.shift != (held.caps_lock && is_letter(plain[code]));
  return typed((upper ? shifted : plain)[code], key);
}

}  // namespace

std::optional<Keystroke> translate(Key key, std::uint8_t shift_flags) {
  if (key.character != 0) return typed(key.character, key);
  if (key.dead) return std::nullopt;
  if (key.label != 0) key.scan_code = key.label;
  const Modifiers held(shift_flags);
  const int code = key.scan_code;
  if (code <= scan::space) return typewriter_key(key, held);
  if ((code >= scan::f1 && code <= scan::f10) || code == scan::f11 || code == scan::f12) {
    return function_key(code, held);
  }
  if (code >= scan::home && code <= scan::del) return keypad_key(key, held);
  return std::nullopt;
}

Key key_for(std::uint8_t character) {
  const std::size_t code = (needs_shift(character) ? shifted : plain).find(static_cast<char>(character));
  return {.scan_code = static_cast<std::uint8_t>(code == std::string_view::npos ? 0 : code),
          .character = character};
}

bool needs_shift(std::uint8_t character) {
  const auto has = [character](std::string_view keys) {
    return keys.find(static_cast<char>(character)) != std::string_view::npos;
  };
  return has(shifted) && !has(plain);
}

}  // namespace retrace
