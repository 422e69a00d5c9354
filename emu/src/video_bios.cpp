#include <array>
#include <retrace/emu/fonts.hpp>
#include <retrace/emu/machine.hpp>
#include <span>

#include "video_modes.hpp"

namespace retrace {
namespace {

void write_register(Machine& machine, std::uint16_t index_port, int index, int value) {
  machine.out(index_port, static_cast<std::uint8_t>(index));
  machine.out(index_port + 1, static_cast<std::uint8_t>(value));
}

void write_registers(Machine& machine, std::uint16_t index_port, std::span<const std::uint8_t> values) {
  int index = 0;
  for (const std::uint8_t value : values) write_register(machine, index_port, index++, value);
}

void clear_memory(VideoMemory& memory, const VideoMode& mode) {
  constexpr std::uint32_t grey_space = 0x0720;
  memory.fill(mode.text ? grey_space : 0);
  if (!mode.text) return;
  int index = 0;
  for (const std::uint32_t dots : rom_font(mode.character_height)) {
    memory[index / mode.character_height * 32 + index % mode.character_height] |= dots << 16;
    ++index;
  }
}

void record_mode(BiosData& data, int number, const VideoMode& mode) {
  data.set_byte(BiosData::video_mode, number);
  data.set_word(BiosData::columns, mode.columns);
  data.set_word(BiosData::page_size, mode.page_size);
  const bool colour = (mode.miscellaneous_output & 1) != 0;
  data.set_word(BiosData::crtc_port, colour ? 0x3D4 : 0x3B4);
  data.set_word(BiosData::equipment, (data.word(BiosData::equipment) & ~0x30) | (colour ? 0x20 : 0x30));
  data.set_byte(BiosData::last_row, mode.rows - 1);
  data.set_word(BiosData::character_height, mode.character_height);
  data.set_byte(BiosData::video_control, 0x60);  // 256 KB
  // In the CGA's modes, the BIOS notes what it would have written to that card's two registers.
  constexpr std::array<std::uint8_t, 8> cga_modes{0x2C, 0x28, 0x2D, 0x29, 0x2A, 0x2E, 0x1E, 0x29};
  if (number < std::ssize(cga_modes)) {
    data.set_byte(BiosData::cga_mode, cga_modes.at(number));
    data.set_byte(BiosData::cga_colours, number == 6 ? 0x3F : 0x30);
  }
  for (int page = 0; page < 8; ++page) data.set_word(BiosData::cursor_positions + 2 * page, 0);
}

// In text modes the CRTC counts cells of two bytes.
int page_address(const BiosData& data) {
  return data.word(BiosData::page_start) / (data.byte(BiosData::video_mode) <= 3 ? 2 : 1);
}

}  // namespace

bool VideoBios::set_mode(int mode, int rows) {
  const auto found = find_video_mode(machine_.adapter(), mode, rows);
  if (!found) return false;

  machine_.out(0x3C2, found->miscellaneous_output);
  write_registers(machine_, 0x3C4, found->sequencer);
  write_register(machine_, 0x3D4, Crtc::vertical_retrace_end, 0);  // lifts the VGA's write protection
  write_registers(machine_, 0x3D4, found->crtc);
  write_registers(machine_, 0x3CE, found->graphics);
  for (int index = 0; const std::uint8_t value : found->attributes) set_attribute_register(index++, value);
  if (machine_.adapter() == Adapter::vga) {
    machine_.out(0x3C6, 0xFF);
    for (std::uint8_t entry = 0; const Dac::Levels& levels : found->dac) set_dac(entry++, levels);
  }

  clear_memory(machine_.video_memory_to_change(), *found);
  record_mode(machine_.bios_data(), mode, *found);
  show_page(0);
  const int underline = found->character_height - (found->character_height == 8 ? 2 : 3);
  if (found->text) {
    set_cursor_shape(underline, underline + 1);
    machine_.bios_data().set_word(BiosData::cursor_shape, 0x0607);  // in lines of the CGA's cell
  } else {
    machine_.set_vector(0x43, rom_font_address(found->character_height));
  }
  machine_.mouse().mode_changed();
  return true;
}

void VideoBios::show_page(int page) {
  BiosData& data = machine_.bios_data();
  data.set_byte(BiosData::visible_page, page);
  data.set_word(BiosData::page_start, (page & 7) * data.word(BiosData::page_size));
  write_crtc_pair(Crtc::start_address_high, page_address(data));
  place_cursor();
}

void VideoBios::set_attribute_register(int index, std::uint8_t value) {
  machine_.in(Card::status_port);
  machine_.out(0x3C0, index & 0x1F);
  machine_.out(0x3C0, value);
  machine_.out(0x3C0, AttributeController::show_picture);
  machine_.in(Card::status_port);
}

void VideoBios::set_dac(std::uint8_t entry, Dac::Levels levels) {
  machine_.out(0x3C8, entry);
  for (const std::uint8_t level : levels) machine_.out(0x3C9, level);
}

void VideoBios::set_cursor_position(int page, int row, int column) {
  machine_.bios_data().set_word(BiosData::cursor_positions + 2 * (page & 7),
                                (row & 0xFF) << 8 | (column & 0xFF));
  place_cursor();
}

void VideoBios::set_cursor_shape(int first, int last) {
  const int shape = (first & 0xFF) << 8 | (last & 0xFF);
  machine_.bios_data().set_word(BiosData::cursor_shape, shape);
  write_crtc_pair(Crtc::cursor_start, shape);
}

void VideoBios::write_crtc_pair(std::uint8_t high_index, int value) {
  write_register(machine_, 0x3D4, high_index, value >> 8);
  write_register(machine_, 0x3D4, high_index + 1, value);
}

void VideoBios::place_cursor() {
  const BiosData& data = machine_.bios_data();
  if (data.byte(BiosData::video_mode) > 3) return;
  const int position = BiosData::cursor_positions + 2 * (data.byte(BiosData::visible_page) & 7);
  const int cell = data.byte(position + 1) * data.word(BiosData::columns) + data.byte(position);
  write_crtc_pair(Crtc::cursor_location_high, page_address(data) + cell);
}

}  // namespace retrace
