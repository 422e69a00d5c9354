#include "window/host_keyboard.hpp"

#include <algorithm>
#include <array>
#include <retrace/emu/code_page.hpp>
#include <retrace/emu/unicode.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace retrace {
namespace {

// SDL numbers keys as USB does. These are the PC's scan codes for SDL_SCANCODE_A and on; 80h marks a grey
// key.
constexpr std::uint8_t grey = 0x80;
// clang-format off
constexpr std::array<std::uint8_t, 97> usb_to_pc{
    30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50, 49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44,  // A-Z
    2, 3, 4, 5, 6, 7, 8, 9, 10, 11,                                    // 1-0
    28, 1, 14, 15, 57, 12, 13, 26, 27, 43, 43, 39, 40, 41, 51, 52, 53, // Enter to slash
    58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 87, 88,                // Caps Lock, F1-F12
    0, 70, scan::pause,                                                // Print Screen, Scroll Lock, Pause
    grey | 82, grey | 71, grey | 73, grey | 83, grey | 79, grey | 81,  // Insert to Page Down
    grey | 77, grey | 75, grey | 80, grey | 72,                        // arrows
    69, grey | 53, 55, 74, 78, grey | 28,                              // Num Lock, keypad / * - + Enter
    79, 80, 81, 75, 76, 77, 71, 72, 73, 82, 83,                        // keypad 1-9, 0, point
    86};                                                               // the 102nd key
// clang-format on

std::uint8_t pc_code(SDL_Scancode code) {
  switch (code) {
    case SDL_SCANCODE_LCTRL: return scan::control;
    case SDL_SCANCODE_RCTRL: return grey | scan::control;
    case SDL_SCANCODE_LSHIFT: return scan::left_shift;
    case SDL_SCANCODE_RSHIFT: return scan::right_shift;
    case SDL_SCANCODE_LALT: return scan::alt;
    case SDL_SCANCODE_RALT: return grey | scan::alt;
    default: break;
  }
  const std::size_t index = code - SDL_SCANCODE_A;
  return index < usb_to_pc.size() ? usb_to_pc[index] : 0;
}

// The keys whose meaning depends on the layout. The keypad's depends on the PC's own Num Lock.
bool belongs_to_layout(SDL_Scancode code) {
  return (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_0) ||
         (code >= SDL_SCANCODE_SPACE && code <= SDL_SCANCODE_SLASH) || code == SDL_SCANCODE_NONUSBACKSLASH ||
         pc_code(code) == 0;
}

std::uint8_t lock_flags(unsigned modifiers) {
  return static_cast<std::uint8_t>(((modifiers & KMOD_SCROLL) != 0 ? shift_flag::scroll_lock : 0) |
                                   ((modifiers & KMOD_NUM) != 0 ? shift_flag::num_lock : 0) |
                                   ((modifiers & KMOD_CAPS) != 0 ? shift_flag::caps_lock : 0));
}

// Leaves out what CP437 lacks.
std::string typable(std::string_view utf8) {
  std::string bytes;
  for (const char32_t character : text::to_utf32(utf8)) {
    if (const auto byte = code_page::from_unicode(character)) bytes += static_cast<char>(*byte);
  }
  return bytes;
}

// Of Greek, Cyrillic and beyond, where CP437 has no alphabet. SDL 3 gives such keys Latin labels.
bool is_of_other_script(SDL_Keycode label, std::string_view utf8) {
  const std::u32string lacking = code_page::lacking(utf8);
  const char32_t character = lacking.empty() ? label : lacking.front();
  return character >= 0x370 && character < 0x2000;
}

// SDL sends what a key types as the event right after its press.
std::string take_text_of_key() {
  SDL_Event next;
  if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 || next.type != SDL_TEXTINPUT)
    return {};
  SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
  return next.text.text;
}

char in_other_case(char character) {
  static const std::string pairs = code_page::from_utf8(
      "aAbBcCdDeEfFgGhHiIjJkKlLmMnNoOpPqQrRsStTuUvVwWxXyYzZ"
      "äÄöÖüÜéÉçÇåÅæÆñÑ");
  const std::size_t at = pairs.find(character);
  return at == std::string::npos ? character : pairs[at ^ 1];
}

// SDL has one name for Alt and AltGr on the right. It is Alt if the layout made nothing new of the key.
bool is_shortcut(const SDL_Keysym& key, std::string_view text) {
  if ((key.mod & (KMOD_CTRL | KMOD_LALT)) != 0) return true;
  if ((key.mod & KMOD_RALT) == 0) return false;
  if (text.empty()) return key.sym >= SDLK_a && key.sym <= SDLK_z;  // other keys may hold a dead accent
  return text.size() == 1 && SDL_tolower(text[0]) == key.sym;
}

}  // namespace

std::uint8_t us_scan_code(const SDL_Keysym& key) {
  const bool is_digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
  const auto label = static_cast<std::uint8_t>(key.sym);
  const bool us_has_label = key.sym > ' ' && key.sym <= '~' && !needs_shift(label);
  return us_has_label && !is_digit ? key_for(label).scan_code : pc_code(key.scancode) & ~grey;
}

void HostKeyboard::take(const SDL_KeyboardEvent& event) {
  const SDL_Keysym& pressed = event.keysym;
  const std::uint8_t code = pc_code(pressed.scancode);
  Key key{static_cast<std::uint8_t>(code & ~grey), (code & grey) != 0};
  if (event.state != SDL_PRESSED) {
    if (code != 0) inputs_.send(input::Release{key});
    return;
  }
  const std::string text = take_text_of_key();
  if (event.repeat != 0 || (code == 0 && text.empty())) return;  // the Keyboard repeats by itself

  // The event of a lock key already has the new state, which the press is about to set in the PC.
  const bool is_lock = code == scan::caps_lock || code == scan::num_lock || code == scan::scroll_lock;
  if (!is_lock) follow_locks(pressed.mod);
  if (belongs_to_layout(pressed.scancode) && !is_of_other_script(pressed.sym, text)) {
    if (is_shortcut(pressed, text)) {
      key.label = us_scan_code(pressed);
    } else {
      std::string typed = typable(text);
      // A program that has set Caps Lock itself overrules the user's.
      const int disagreement = machine_.bios_data().byte(BiosData::shift_flags) ^ lock_flags(pressed.mod);
      if (machine_.keyboard().has_program_set_locks() && (disagreement & shift_flag::caps_lock) != 0)
        std::ranges::transform(typed, typed.begin(), in_other_case);
      for (; typed.size() > 1; typed.erase(0, 1))
        inputs_.send(input::Character{static_cast<std::uint8_t>(typed.front())});
      key.character = static_cast<std::uint8_t>(typed[0]);
      key.dead = typed.empty();
    }
  }
  inputs_.send(input::Press{key});
  // Many people give this key another job, and then it locks nothing.
  if (code == scan::caps_lock) inputs_.send(input::Locks{lock_flags(pressed.mod)});
}

void HostKeyboard::take(const SDL_TextInputEvent& event) {
  for (const char character : typable(event.text))
    inputs_.send(input::Character{static_cast<std::uint8_t>(character)});
}

void HostKeyboard::follow_locks(unsigned modifiers) {
  const std::uint8_t locks = lock_flags(modifiers);
  if (std::exchange(locks_, locks) != locks) inputs_.send(input::Locks{locks});
}

}  // namespace retrace
