// INT 10h's palette and DAC.
#include <retrace/emu/service_costs.hpp>
#include "bios/video.hpp"

namespace retrace::bios {
namespace {

using Attributes = AttributeController;
using Levels = Dac::Levels;

constexpr int palette_size = 16;
constexpr int blinks = 0x08, pages_of_16 = 0x80;  // in the mode control register

int attribute(int index) {
  return index <= Attributes::colour_select ? machine().card().registers().attributes[index] : 0;
}

void spend_on_ports() { spend(10, 4 * std::int64_t{service_cost::port_ns}); }

void set_attribute(int index, int value) {
  machine().video_bios().set_attribute_register(index, low(value));
  spend_on_ports();
}

void set_mode_bit(int bit, bool on) {
  const int others = attribute(Attributes::mode_control) & ~bit;
  set_attribute(Attributes::mode_control, on ? others | bit : others);
}

Levels dac_entry(int entry) {
  machine().out(0x3C7, low(entry));
  Levels levels{};
  for (std::uint8_t& level : levels) level = machine().in(0x3C9);
  spend_on_ports();
  return levels;
}

void set_dac_entry(int entry, Levels levels) {
  machine().video_bios().set_dac(low(entry), levels);
  spend_on_ports();
}

/// Sets, reads or turns grey CX entries from BX on.
void serve_dac_block(const Call& call) {
  FarAddress table{call.es, call.dx};
  for (int entry = call.bx; entry < call.bx + call.cx; ++entry, table = table + 3) {
    if (call.al() == 0x12) {
      const std::string bytes = read_bytes(table, 3);
      set_dac_entry(entry, {low(bytes[0]), low(bytes[1]), low(bytes[2])});
      continue;
    }
    const auto [red, green, blue] = dac_entry(entry);
    const std::uint8_t grey = high(77 * red + 151 * green + 28 * blue + 128);
    call.al() == 0x17 ? write_bytes(table, as_bytes(blue << 16 | green << 8 | red, 3))
                      : set_dac_entry(entry, {grey, grey, grey});
  }
}

/// A table holds the palette and then the border.
int register_in_table(int at) { return at < palette_size ? at : Attributes::overscan_colour; }

void serve_vga_palette(Call& call) {
  const bool small_pages = (attribute(Attributes::mode_control) & pages_of_16) != 0;
  switch (call.al()) {
    case 0x07: call.bx = word(attribute(call.bl()), call.bl()); return;
    case 0x08: call.bx = word(attribute(Attributes::overscan_colour), call.bl()); return;
    case 0x09:
      for (int at = 0; at <= palette_size; ++at)
        write_bytes(FarAddress{call.es, call.dx} + at, as_bytes(attribute(register_in_table(at)), 1));
      return;
    case 0x10: return set_dac_entry(call.bx, {call.dh(), call.ch(), call.cl()});
    case 0x12:
    case 0x17:
    case 0x1B: return serve_dac_block(call);
    case 0x13:
      if (call.bl() == 0) return set_mode_bit(pages_of_16, call.bh() != 0);
      return set_attribute(Attributes::colour_select, (small_pages ? call.bh() : call.bh() << 2) & 15);
    case 0x15: {
      const auto [red, green, blue] = dac_entry(call.bx);
      call.dx = word(red, call.dl());
      call.cx = word(green, blue);
      return;
    }
    case 0x18: return machine().out(0x3C6, call.bl());
    case 0x19: call.bx = machine().in(0x3C6); return;
    case 0x1A:
      call.bx = word(attribute(Attributes::colour_select) >> (small_pages ? 0 : 2), small_pages ? 1 : 0);
      return;
    default: return call.warn_of_function();
  }
}

}  // namespace

// Colours 1 to 3 are green, red and brown, with blue added in the second palette.
void set_cga_colours(const Call& call) {
  constexpr int bright = 0x10, blue = 1;
  const bool sets_background = call.bh() == 0;
  if (sets_background) {
    const int colour = (call.bl() << 1 & bright) | (call.bl() & 7);
    set_attribute(Attributes::overscan_colour, colour);
    if (video_mode() > 3) set_attribute(0, colour);
  }
  if (video_mode() != 4 && video_mode() != 5) return;
  const int added = sets_background ? (call.bl() & bright) | (attribute(1) & blue)
                                    : (attribute(1) & bright) | (call.bl() & blue);
  for (int index = 1; index <= 3; ++index) set_attribute(index, 2 * index | added);
}

void serve_palette(Call& call) {
  switch (call.al()) {
    case 0x00: return set_attribute(call.bl(), call.bh());
    case 0x01: return set_attribute(Attributes::overscan_colour, call.bh());
    case 0x02:
      for (int at = 0; const char value : read_bytes({call.es, call.dx}, palette_size + 1))
        set_attribute(register_in_table(at++), value);
      return;
    case 0x03: return set_mode_bit(blinks, call.bl() != 0);
    default:
      if (has_vga()) return serve_vga_palette(call);
      machine().warn_once(
          {"the program asks the BIOS for colours that only a VGA has: use ", {Advice::adapter, "vga"}});
  }
}

}  // namespace retrace::bios
