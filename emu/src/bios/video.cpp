#include "bios/video.hpp"

#include <memory>

#include <retrace/emu/service_costs.hpp>

namespace retrace::bios {
namespace {

constexpr int keeps_memory = 0x80;  // in a mode's number, and in the BIOS's video_control
constexpr int colour_vga = 8;

/// Modes 0, 2 and 5 differ from their neighbours only on a composite monitor.
void set_video_mode(const Call& call) {
  Machine& pc = machine();
  const int mode = call.al() & ~keeps_memory;
  const bool keep = mode != call.al();
  const auto before = keep ? std::make_unique<VideoMemory>(pc.video_memory()) : nullptr;
  const bool needs_vga = mode >= 0x11 && mode <= 0x13;
  if (needs_vga) pc.fit_vga();
  if (!pc.video_bios().set_mode(mode == 0 || mode == 2 ? mode + 1 : mode == 5 ? 4 : mode)) {
    if (!needs_vga) return call.warn_of_function();
    return pc.warn_once({"the program asks the BIOS for a mode that an EGA lacks, but a VGA has: use ",
                         {Advice::adapter, "vga"}});
  }
  BiosData& data = pc.bios_data();
  data.set_byte(BiosData::video_mode, mode);
  if (keep) {
    data.set_byte(BiosData::video_control, data.byte(BiosData::video_control) | keeps_memory);
    const std::uint32_t font = mode <= 3 ? plane_mask(4) : 0;
    for (std::size_t at = 0; std::uint32_t & planes : pc.video_memory_to_change())
      planes = (planes & font) | ((*before)[at++] & ~font);
  }
  spend(service_cost::set_mode, service_cost::set_mode_ns);
}

void report_mode(Call& call) {
  const BiosData& data = machine().bios_data();
  call.ax =
      word(data.word(BiosData::columns), video_mode() | (data.byte(BiosData::video_control) & keeps_memory));
  call.bx = word(data.byte(BiosData::visible_page), call.bl());
}

void write_pixel(const Call& call) {
  const VideoPage page(machine(), call.bh());
  const bool flips = call.al() >= 0x80 && page.highest_colour() < 255;
  page.set_pixel(call.cx, call.dx, call.al() ^ (flips ? page.pixel(call.cx, call.dx) : 0));
  spend(0, service_cost::video_ns * 2);
}

void switch_screen(bool on) {
  constexpr int screen_off = 0x20;
  const int clocking = machine().card().registers().sequencer[Sequencer::clocking_mode];
  machine().out(0x3C4, Sequencer::clocking_mode);
  machine().out(0x3C5, low(on ? clocking & ~screen_off : clocking | screen_off));
}

void serve_alternate_select(Call& call) {
  constexpr int colour_with_256_kb = 3, enhanced_monitor = 9;
  if (call.bl() == 0x10) {
    call.bx = colour_with_256_kb;
    call.cx = enhanced_monitor;
  } else if (call.bl() == 0x36 && has_vga()) {
    switch_screen(call.al() == 0);
    call.set_al(call.ah());
  } else {
    call.warn_of_function();
  }
}

void report_state(Call& call) {
  constexpr int copied_bytes = 30, size = 64, blinking_and_all_modes = 0x21, memory_of_256_kb = 3;
  const VideoPage page(machine(), 0);
  const int lines = page.height();
  const int pages =
      in_cga_graphics()
          ? 1
          : std::clamp(0x10000 / std::max(machine().bios_data().word(BiosData::page_size), 1), 1, 8);
  std::string table = as_bytes(0, 4) + read_bytes({0x40, BiosData::video_mode}, copied_bytes) +
                      as_bytes(page.rows(), 1) + as_bytes(page.cell_height(), 2) + as_bytes(colour_vga, 2) +
                      as_bytes(page.highest_colour() + 1, 2) + as_bytes(pages, 1) +
                      as_bytes(lines <= 200   ? 0
                               : lines <= 350 ? 1
                               : lines <= 400 ? 2
                                              : 3,
                               3) +
                      as_bytes(blinking_and_all_modes, 4) + as_bytes(memory_of_256_kb, 1);
  table.resize(size);
  write_bytes({call.es, call.di}, table);
  call.set_al(call.ah());
}

}  // namespace

void serve_video(Call& call) {
  const BiosData& data = machine().bios_data();
  switch (call.ah()) {
    case 0x00: return set_video_mode(call);
    case 0x01: return set_cursor_lines(call.ch(), call.cl());
    case 0x02: return machine().video_bios().set_cursor_position(call.bh(), call.dh(), call.dl());
    case 0x03:
      call.cx = word(data.word(BiosData::cursor_shape));
      call.dx = word(data.word(BiosData::cursor_positions + 2 * (call.bh() & 7)));
      return;
    case 0x04: return call.set_ah(0);  // no light pen is pressed
    case 0x05: return machine().video_bios().show_page(call.al() & 7);
    case 0x06:
    case 0x07: return scroll_window(call);
    case 0x08: return read_character(call);
    case 0x09:
    case 0x0A: return write_character(call);
    case 0x0B: return set_cga_colours(call);
    case 0x0C: return write_pixel(call);
    case 0x0D: return call.set_al(VideoPage(machine(), call.bh()).pixel(call.cx, call.dx));
    case 0x0E: return teletype(as_bytes(call.al(), 1), call.bl());
    case 0x0F: return report_mode(call);
    case 0x10: return serve_palette(call);
    case 0x11: return serve_fonts(call);
    case 0x12: return serve_alternate_select(call);
    case 0x13: return write_string(call);
    case 0x1A:  // an EGA does not answer, which is how programs tell it from a VGA
      if (!has_vga()) return;
      call.bx = colour_vga;
      return call.set_al(call.ah());
    case 0x1B:
      if (has_vga()) report_state(call);
      return;
    case 0x4F: return warn_of_absent("a VESA BIOS");
    default: return call.warn_of_function();
  }
}

}  // namespace retrace::bios
