// The keyboard and the BIOS's handler for it: scan codes at port 60h, shift flags, the 15-key buffer,
// and repeat. Follows IBM's AT BIOS listing, with a US layout.
// Not emulated: Alt with keypad digits, the beep of a full buffer, and commands to the 8042 at port 64h.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <retrace/emu/bios_data.hpp>
#include <retrace/emu/keys.hpp>
#include <retrace/pit/time.hpp>
#include <vector>

namespace retrace {

class Keyboard {
 public:
  explicit Keyboard(BiosData& data);

  void press(Time now, Key key);
  void release(Key key);
  // Puts a character straight into the buffer.
  void type(std::uint8_t character);

  // Sets the three lock flags as the host's keyboard has them, unless the program has written its own.
  void follow_locks(std::uint8_t shift_flags);
  void leave_locks_to_program() { program_set_locks_ = true; }
  bool has_program_set_locks() const { return program_set_locks_; }

  Time next_repeat() const { return next_repeat_; }
  void repeat();
  void stop_repeating() { next_repeat_ = never; }

  // The latest make or break code. Reading it makes room for the next.
  std::uint8_t read_port_60();
  // A command to the keyboard, or its argument. All are acknowledged; F3h sets the repeat.
  void write_port_60(std::uint8_t byte);
  // Bit 0: a code waits at port 60h. Bit 1, busy, is never set.
  std::uint8_t port_64() const { return unread_ || !held_back_.empty() ? 0x1D : 0x1C; }
  // While IRQ 1 is masked, codes wait until the program reads them or lifts the mask.
  void mask_interrupt(bool masked);
  // Bits 6-5 are the delay and bits 4-0 the period; 0 is the fastest.
  void set_repeat(std::uint8_t rate);

  // The buffer, as INT 16h reads it.
  std::optional<Keystroke> peek() const;
  std::optional<Keystroke> take();
  bool full() const;
  // Does nothing if it is full.
  void store(Keystroke keystroke);

  // Keys pressed since boot, shift keys and repeats included.
  std::int64_t presses() const { return presses_; }
  // The Pause key holds the program until the next key.
  bool paused() const { return paused_; }
  bool break_pressed() const { return break_pressed_; }
  void cancel_pause_and_break() { paused_ = break_pressed_ = false; }

  // Sees each press and release (scan code + 80h) before the BIOS does, with the flags of 0040:0017 as they
  // were until then; true swallows it. For ON KEY.
  std::function<bool(Key key, std::uint8_t shift_flags)> trap;

  // Sees each press and release first of all. If it returns true, it must call `send` and `handle` itself.
  std::function<bool(Key key, bool down)> divert;
  void send(std::uint8_t code);
  // What the BIOS does on IRQ 1.
  void handle(Key key, bool down);

 private:
  struct Stroke {
    std::uint8_t code() const { return down ? key.scan_code : key.scan_code | 0x80; }

    Key key;
    bool down;
  };

  void interrupt(Key key, bool down);
  void make(Key key);
  void update_shift_flags(Key key, bool down);

  BiosData& data_;
  std::uint8_t port_60_ = 0;
  bool unread_ = false;
  bool masked_ = false;
  std::vector<Stroke> held_back_;
  std::uint8_t command_ = 0;  // that waits for its argument
  Time repeat_delay_ = from_seconds(0.5);
  Time repeat_period_ = from_seconds(1 / 10.9);
  Key held_;
  Time next_repeat_ = never;
  std::int64_t presses_ = 0;
  bool program_set_locks_ = false;
  bool paused_ = false;
  bool break_pressed_ = false;
};

}  // namespace retrace
