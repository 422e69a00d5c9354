// The BIOS data area at segment 40h, where programs can PEEK and POKE the BIOS's own variables.
#pragma once

#include <array>
#include <cstdint>

namespace retrace {

class BiosData {
 public:
  static constexpr std::uint32_t address = 0x400;
  static constexpr std::uint32_t size = 0x100;

  enum Offset {
    equipment = 0x10,
    memory_kilobytes = 0x13,
    shift_flags = 0x17,
    held_flags = 0x18,
    key_head = 0x1A,
    key_tail = 0x1C,
    key_buffer = 0x1E,
    key_buffer_end = 0x3E,
    motor_status = 0x3F,
    motor_ticks = 0x40,  // until the diskette's motor is switched off
    video_mode = 0x49,
    columns = 0x4A,
    page_size = 0x4C,
    page_start = 0x4E,
    cursor_positions = 0x50,  // column, then row, for each of eight pages
    cursor_shape = 0x60,
    visible_page = 0x62,
    crtc_port = 0x63,
    cga_mode = 0x65,
    cga_colours = 0x66,
    ticks = 0x6C,
    midnight_flag = 0x70,
    key_buffer_start_pointer = 0x80,
    key_buffer_end_pointer = 0x82,
    last_row = 0x84,
    character_height = 0x85,
    video_control = 0x87,
    video_switches = 0x88,
    vga_options = 0x89,
    display_combination = 0x8A,
    keyboard_state = 0x96
  };

  std::uint8_t byte(int offset) const { return bytes_[offset & 0xFF]; }
  int word(int offset) const { return byte(offset) | byte(offset + 1) << 8; }
  std::uint32_t dword(int offset) const {
    return word(offset) | static_cast<std::uint32_t>(word(offset + 2)) << 16;
  }

  void set_byte(int offset, unsigned value) { bytes_[offset & 0xFF] = static_cast<std::uint8_t>(value); }
  void set_word(int offset, unsigned value) {
    set_byte(offset, value);
    set_byte(offset + 1, value >> 8);
  }
  void set_dword(int offset, std::uint32_t value) {
    set_word(offset, value);
    set_word(offset + 2, value >> 16);
  }

 private:
  std::array<std::uint8_t, size> bytes_{};
};

}  // namespace retrace
