#include "xray/pixel_address.hpp"

#include <retrace/ega/video_memory.hpp>

namespace retrace {

std::uint32_t bits_of_slot(PixelFormat format, int slot) {
  switch (format) {
    case PixelFormat::text: return slot == 0 ? 0xFFFF : 0;
    case PixelFormat::planar: return in_all_planes(static_cast<std::uint8_t>(0x80 >> slot));
    case PixelFormat::two_bit: return 0xC0U >> slot % 4 * 2 << slot / 4 * 8;
    case PixelFormat::eight_bit: return slot < 4 ? 0xFFU << 8 * slot : 0;
  }
  return 0;
}

// It counts rows as ScanOut does.
PixelAddress::PixelAddress(const Registers& registers, std::uint16_t start, int x, int y) {
  const Crtc& crtc = registers.crtc;
  const Geometry geometry = registers.geometry();
  const int split_row = (crtc.split_line() + 1) / geometry.lines_per_pixel;
  const bool below_split = y >= split_row;
  int address = below_split ? 0 : start;
  row_scan = below_split ? 0 : crtc[Crtc::preset_row_scan] & 31;
  for (int row = below_split ? split_row : 0; row < y; ++row) {
    row_scan += crtc.double_scan() ? 1 : geometry.lines_per_pixel;
    if (row_scan < crtc.lines_per_row()) continue;
    row_scan = 0;
    address += crtc.words_per_row();
  }
  const bool pinned = below_split && registers.vga() && registers.attributes.split_stops_panning();
  if (!pinned) address += crtc.byte_panning();
  address = (address & ~crtc.odd_line_bank()) | (row_scan & 1) * crtc.odd_line_bank();

  const int width = geometry.pixels_per_character;
  const int pan = registers.attributes[AttributeController::pel_panning] & 15;
  if (!pinned) x += width == 9 ? (pan >= 8 ? 0 : pan + 1) : (pan & 7) * width / 8;
  word = static_cast<std::uint16_t>((address + x / width) & (crtc.doubleword() ? 0x3FFF : 0xFFFF));
  dot = x % width;
  slot = geometry.format == PixelFormat::text ? 0 : dot;

  const auto reaches = [&](std::uint32_t first) { return registers.graphics.window_offset(first) == 0U; };
  segment = reaches(0xA0000) ? 0xA000 : reaches(0xB0000) ? 0xB000 : 0xB800;
  const bool chained = registers.vga() && registers.sequencer.chain_4();
  offset = chained ? word * 4 + slot : registers.sequencer.odd_even() ? word * 2 + slot / 4 : word;
}

}  // namespace retrace
