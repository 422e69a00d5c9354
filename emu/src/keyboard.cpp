#include <retrace/emu/keyboard.hpp>
#include <utility>

namespace retrace {
namespace {

constexpr std::size_t most_held_back = 32;

namespace keyboard_command {
enum : std::uint8_t { set_lights = 0xED, set_repeat = 0xF3, acknowledged = 0xFA };
}  // namespace keyboard_command

// A program may POKE anything into the pointers; they are taken as the nearest slot.
int slot(int pointer) { return BiosData::key_buffer + ((pointer - BiosData::key_buffer) & 0x1E); }

std::uint8_t flag_of(std::uint8_t scan_code) {
  switch (scan_code) {
    case scan::right_shift: return shift_flag::right_shift;
    case scan::left_shift: return shift_flag::left_shift;
    case scan::control: return shift_flag::control;
    case scan::alt: return shift_flag::alt;
    case scan::scroll_lock: return shift_flag::scroll_lock;
    case scan::num_lock: return shift_flag::num_lock;
    case scan::caps_lock: return shift_flag::caps_lock;
    default: return 0;
  }
}

// Not with Ctrl or Alt, nor as the keypad's 0.
bool toggles_insert(Key key, std::uint8_t flags) {
  return translate(key, flags) == Keystroke{0, scan::insert};
}

}  // namespace

Keyboard::Keyboard(BiosData& data) : data_(data) {
  data_.set_word(BiosData::key_head, BiosData::key_buffer);
  data_.set_word(BiosData::key_tail, BiosData::key_buffer);
  data_.set_word(BiosData::key_buffer_start_pointer, BiosData::key_buffer);
  data_.set_word(BiosData::key_buffer_end_pointer, BiosData::key_buffer_end);
  data_.set_byte(BiosData::keyboard_state, 0x10);  // a 101-key board
}

void Keyboard::press(Time now, Key key) {
  if (key.scan_code == scan::pause) {
    const bool with_control = (data_.byte(BiosData::shift_flags) & shift_flag::control) != 0;
    if (!with_control) {
      paused_ = true;
    } else if (!trap || !trap({scan::scroll_lock, true}, data_.byte(BiosData::shift_flags))) {
      break_pressed_ = true;
    }
    next_repeat_ = never;
    return;
  }
  held_ = key;
  const bool shifts = flag_of(key.scan_code) != 0 || toggles_insert(key, data_.byte(BiosData::shift_flags));
  next_repeat_ = shifts ? never : now + repeat_delay_;
  interrupt(key, true);
}

void Keyboard::release(Key key) {
  if (key.scan_code == scan::pause) return;
  interrupt(key, false);
  if (key.scan_code == held_.scan_code) next_repeat_ = never;
}

void Keyboard::type(std::uint8_t character) {
  ++presses_;
  store({character, key_for(character).scan_code});
}

void Keyboard::follow_locks(std::uint8_t shift_flags) {
  if (program_set_locks_) return;
  const int others = data_.byte(BiosData::shift_flags) & ~shift_flag::locks;
  data_.set_byte(BiosData::shift_flags, others | (shift_flags & shift_flag::locks));
}

void Keyboard::repeat() {
  next_repeat_ += repeat_period_;
  interrupt(held_, true);
}

void Keyboard::set_repeat(std::uint8_t rate) {
  repeat_delay_ = from_seconds(0.25 * (1 + (rate >> 5 & 3)));
  repeat_period_ = from_seconds(((8 + (rate & 7)) << (rate >> 3 & 3)) / 240.0);
}

void Keyboard::send(std::uint8_t code) {
  port_60_ = code;
  unread_ = true;
}

std::uint8_t Keyboard::read_port_60() {
  if (!std::exchange(unread_, false) && !held_back_.empty()) {
    port_60_ = held_back_.front().code();
    held_back_.erase(held_back_.begin());
  }
  return port_60_;
}

void Keyboard::write_port_60(std::uint8_t byte) {
  if (command_ == keyboard_command::set_repeat) set_repeat(byte);
  const bool takes_argument = byte == keyboard_command::set_lights || byte == keyboard_command::set_repeat;
  command_ = takes_argument ? byte : 0;
  send(keyboard_command::acknowledged);
}

void Keyboard::mask_interrupt(bool masked) {
  masked_ = masked;
  if (masked) return;
  for (const auto& [key, down] : std::exchange(held_back_, {})) interrupt(key, down);
}

std::optional<Keystroke> Keyboard::peek() const {
  const int head = slot(data_.word(BiosData::key_head));
  if (head == slot(data_.word(BiosData::key_tail))) return std::nullopt;
  Keystroke keystroke{data_.byte(head), data_.byte(head + 1)};
  if (keystroke.character == 0xE0 && keystroke.code != 0) keystroke.character = 0;  // a grey key
  return keystroke;
}

std::optional<Keystroke> Keyboard::take() {
  const auto keystroke = peek();
  if (keystroke) data_.set_word(BiosData::key_head, slot(data_.word(BiosData::key_head) + 2));
  return keystroke;
}

bool Keyboard::full() const {
  return slot(data_.word(BiosData::key_tail) + 2) == slot(data_.word(BiosData::key_head));
}

void Keyboard::interrupt(Key key, bool down) {
  if (masked_) {
    if (held_back_.size() < most_held_back) held_back_.push_back({key, down});
    return;
  }
  if (divert && divert(key, down)) return;
  send(Stroke{key, down}.code());
  handle(key, down);
}

void Keyboard::handle(Key key, bool down) {
  unread_ = false;
  if (down) return make(key);
  const Key released{Stroke{key, down}.code(), key.grey};
  if (!trap || !trap(released, data_.byte(BiosData::shift_flags))) update_shift_flags(key, false);
}

void Keyboard::make(Key key) {
  if (paused_ && flag_of(key.scan_code) == 0) {
    paused_ = false;  // the BIOS throws this key away
    return;
  }
  ++presses_;
  const std::uint8_t flags = data_.byte(BiosData::shift_flags);
  if (trap && trap(key, flags)) return;
  update_shift_flags(key, true);
  if (toggles_insert(key, flags)) data_.set_byte(BiosData::shift_flags, flags ^ shift_flag::insert);
  if (const auto keystroke = translate(key, flags)) store(*keystroke);
}

void Keyboard::update_shift_flags(Key key, bool down) {
  const std::uint8_t flag = flag_of(key.scan_code);
  const std::uint8_t flags = data_.byte(BiosData::shift_flags);
  if (flag >= shift_flag::scroll_lock) {
    if (down) data_.set_byte(BiosData::shift_flags, flags ^ flag);
  } else {
    data_.set_byte(BiosData::shift_flags, down ? flags | flag : flags & ~flag);
  }
}

void Keyboard::store(Keystroke keystroke) {
  if (full()) return;
  const int tail = slot(data_.word(BiosData::key_tail));
  data_.set_byte(tail, keystroke.character);
  data_.set_byte(tail + 1, keystroke.code);
  data_.set_word(BiosData::key_tail, slot(tail + 2));
}

}  // namespace retrace
