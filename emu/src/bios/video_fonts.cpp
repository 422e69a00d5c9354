// INT 10h's fonts, and the cursor, whose lines depend on their height.
#include <algorithm>
#include <retrace/emu/fonts.hpp>

#include "bios/video.hpp"

namespace retrace::bios {
namespace {

constexpr int glyph_slot = 32;  // bytes that each has in the card

void load_text_font(FarAddress font, int height, int first, int count, int block) {
  const std::string dots = read_bytes(font, std::min(count, 256) * height);
  const int start = (block & 3) * 0x4000 + (block & 4) * 0x800;
  VideoMemory& memory = machine().video_memory_to_change();
  for (int at = 0; at < std::ssize(dots); ++at) {
    std::uint32_t& planes = memory[word(start + (first + at / height) * glyph_slot + at % height)];
    planes = (planes & ~plane_mask(4)) | low(dots[at]) << 16;
  }
}

void set_rows(int rows, int cell_height) {
  machine().bios_data().set_byte(BiosData::last_row, rows - 1);
  machine().bios_data().set_word(BiosData::character_height, cell_height);
}

void fit_rows_to(int height) {
  const Crtc& crtc = machine().card().registers().crtc;
  const int rows = crtc.lines_shown() / height;
  machine().out(0x3D4, Crtc::max_scan_line);
  machine().out(0x3D5, low((crtc[Crtc::max_scan_line] & 0xE0) | (height - 1)));
  set_rows(rows, height);
  BiosData& data = machine().bios_data();
  data.set_word(BiosData::page_size, (2 * rows * data.word(BiosData::columns) | 0xFF) + 1);
  const int shape = data.word(BiosData::cursor_shape);
  set_cursor_lines(high(shape), low(shape));
}

/// 00h loads the program's font, 01h, 02h and 04h the ROM's. With 10h added, the rows follow its height.
void serve_text_font(const Call& call) {
  const int which = call.al() & 15;
  const int height = which == 0 ? call.bh() : which == 1 ? 14 : which == 2 ? 8 : 16;
  if (video_mode() > 3 || height < 1 || height > glyph_slot) return;
  which == 0 ? load_text_font({call.es, call.bp}, height, call.dx, call.cx, call.bl())
             : load_text_font(rom_font_address(height), height, 0, 256, call.bl());
  if (call.al() >= 0x10) fit_rows_to(height);
}

void set_graphics_font(const Call& call, FarAddress font, int height) {
  machine().set_vector(0x43, font);
  set_rows(call.bl() == 0 ? call.dl() : call.bl() == 1 ? 14 : call.bl() == 3 ? 43 : 25, height);
}

FarAddress font_numbered(int number) {
  switch (number) {
    case 0: return machine().vector(0x1F);
    case 1: return machine().vector(0x43);
    case 3: return rom_font_address(8);
    case 4: return rom_font_address(8) + 128 * 8;
    case 6:
    case 7: return rom_font_address(16);
    default: return rom_font_address(14);
  }
}

void report_font(Call& call) {
  const FarAddress font = font_numbered(call.bh());
  call.es = font.segment;
  call.bp = font.offset;
  call.cx = word(machine().bios_data().word(BiosData::character_height));
  call.dx = word(call.dh(), machine().bios_data().byte(BiosData::last_row));
}

/// Programs count in the CGA's cell of eight lines. The rule is fitted to a recording of all 36 shapes.
std::pair<int, int> in_cell_of(int height, int first, int last) {
  if (height <= 8 || last <= 3 || last > 7 || first > last) return {first, last};
  if (last - first > 2) return {first > 2 ? height / 2 : first, height - 1};
  return {height - 2 - (last - first), height - 2};
}

}  // namespace

void set_cursor_lines(int first, int last) {
  BiosData& data = machine().bios_data();
  const auto [top, bottom] = in_cell_of(data.word(BiosData::character_height), first, last);
  machine().video_bios().set_cursor_shape(top, bottom);
  data.set_word(BiosData::cursor_shape, word(first, last));
}

void serve_fonts(Call& call) {
  switch (call.al()) {
    case 0x00:
    case 0x01:
    case 0x02:
    case 0x04:
    case 0x10:
    case 0x11:
    case 0x12:
    case 0x14: return serve_text_font(call);
    case 0x03: machine().out(0x3C4, Sequencer::character_map_select); return machine().out(0x3C5, call.bl());
    case 0x20: return machine().set_vector(0x1F, {call.es, call.bp});
    case 0x21: return set_graphics_font(call, {call.es, call.bp}, call.cx);
    case 0x22: return set_graphics_font(call, rom_font_address(14), 14);
    case 0x23: return set_graphics_font(call, rom_font_address(8), 8);
    case 0x24: return set_graphics_font(call, rom_font_address(16), 16);
    case 0x30: return report_font(call);
    default: return call.warn_of_function();
  }
}

}  // namespace retrace::bios
