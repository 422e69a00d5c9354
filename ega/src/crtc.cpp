#include <retrace/ega/crtc.hpp>

namespace retrace {

std::uint8_t Crtc::in() const {
  const bool readable = vga_ || (selected() >= start_address_high && selected() <= cursor_location_low);
  return readable ? read() : 0xFF;
}

void Crtc::out(std::uint8_t value) {
  const bool protected_register = vga_ && bit(vertical_retrace_end, 7) && selected() <= overflow;
  if (!protected_register) {
    write(value);
  } else if (selected() == overflow) {
    write((read() & 0xEF) | (value & 0x10));  // the line compare bit stays open
  }
}

// Retrace ends on the first later line whose low four bits match the register.
int Crtc::retrace_lines() const {
  return (((*this)[vertical_retrace_end] - first_retrace_line() - 1) & 15) + 1;
}

int Crtc::split_line() const {
  return (*this)[line_compare] | (bit(overflow, 4) ? 0x100 : 0) | (vga_ && bit(max_scan_line, 6) ? 0x200 : 0);
}

bool Crtc::cursor_covers(int row_scan) const {
  return !bit(cursor_start, 5) && row_scan >= ((*this)[cursor_start] & 31) &&
         row_scan <= ((*this)[cursor_end] & 31);
}

int Crtc::line_number(Register low_bits, int bit_8, int vga_bit_9) const {
  return (*this)[low_bits] | (bit(overflow, bit_8) ? 0x100 : 0) |
         (vga_ && bit(overflow, vga_bit_9) ? 0x200 : 0);
}

std::uint16_t Crtc::pair(Register high) const {
  return static_cast<std::uint16_t>((*this)[high] << 8 | (*this)[high + 1]);
}

}  // namespace retrace
