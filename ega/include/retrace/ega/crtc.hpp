// The CRT controller, ports 3D4h and 3D5h: it counts characters and lines, and so sets the size and
// rate of the picture and the address that each line comes from.
// Not emulated: the blanking and horizontal retrace positions, skews, the underline and the light pen.
#pragma once

#include <cstdint>
#include <retrace/ega/adapter.hpp>
#include <retrace/ega/register_file.hpp>

namespace retrace {

class Crtc : public RegisterFile<0x19> {
 public:
  enum Register {
    horizontal_total = 0x00,
    horizontal_display_end = 0x01,
    vertical_total = 0x06,
    overflow = 0x07,
    preset_row_scan = 0x08,
    max_scan_line = 0x09,
    cursor_start = 0x0A,
    cursor_end = 0x0B,
    start_address_high = 0x0C,
    start_address_low = 0x0D,
    cursor_location_high = 0x0E,
    cursor_location_low = 0x0F,
    vertical_retrace_start = 0x10,
    vertical_retrace_end = 0x11,
    vertical_display_end = 0x12,
    offset = 0x13,
    underline_location = 0x14,
    mode_control = 0x17,
    line_compare = 0x18
  };

  explicit Crtc(Adapter adapter) : vga_(adapter == Adapter::vga) {}

  // A port access, with the EGA's write-only registers and the VGA's protected ones.
  std::uint8_t in() const;
  void out(std::uint8_t value);

  int characters_per_line() const { return (*this)[horizontal_total] + (vga_ ? 5 : 2); }
  int characters_shown() const { return (*this)[horizontal_display_end] + 1; }
  int lines_per_frame() const { return line_number(vertical_total, 0, 5) + 2; }
  int lines_shown() const { return line_number(vertical_display_end, 1, 6) + 1; }
  int first_retrace_line() const { return line_number(vertical_retrace_start, 2, 7); }
  int retrace_lines() const;
  bool clears_interrupt() const { return !bit(vertical_retrace_end, 4); }
  bool interrupts_at_retrace() const { return !clears_interrupt() && !bit(vertical_retrace_end, 5); }
  // The last line before the picture starts again from address 0.
  int split_line() const;

  int lines_per_row() const { return ((*this)[max_scan_line] & 31) + 1; }
  bool double_scan() const { return vga_ && bit(max_scan_line, 7); }
  int words_per_row() const { return (*this)[offset] * 2; }
  // As on the CGA, odd lines come from a second bank of memory; this is its distance, or 0.
  int odd_line_bank() const { return bit(mode_control, 0) ? 0 : bit(mode_control, 6) ? 0x2000 : 0x1000; }

  // In doubleword mode, each step of the address is four in memory.
  bool doubleword() const { return vga_ && bit(underline_location, 6); }
  // Words that are skipped at the start of every row.
  int byte_panning() const { return vga_ ? (*this)[preset_row_scan] >> 5 & 3 : 0; }

  std::uint16_t start_address() const { return pair(start_address_high); }
  std::uint16_t cursor_address() const { return pair(cursor_location_high); }
  bool cursor_covers(int row_scan) const;

 private:
  int line_number(Register low_bits, int bit_8, int vga_bit_9) const;
  std::uint16_t pair(Register high) const;

  bool vga_;
};

}  // namespace retrace
