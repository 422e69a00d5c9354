#include "xray/xray.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace retrace {
namespace {

constexpr int margin = 16;
constexpr int heading_height = 36;
constexpr Rect monitor_area{margin, 44, 640, 480};
constexpr Rect retrace_strip{margin, 528, 640, 20};
constexpr Rect planes_area{margin, 590, 640, 100};
constexpr Rect palette_area{margin, 716, 640, 40};
constexpr Rect pages_area{680, 8, 996, 738};
constexpr Rect timeline_area{margin, 776, 1648, 160};

// The picture of a page; its heading stands above it.
Rect page_area(int page, int count) {
  const int columns = count > 4 ? 3 : count > 1 ? 2 : 1;
  const int rows = count > 4 ? 3 : count > 2 ? 2 : 1;
  const int cell_width = pages_area.width / columns;
  const int cell_height = pages_area.height / rows;
  const int height = std::min(cell_height - heading_height - 10, (cell_width - 12) * 3 / 4);
  const int width = count > 4 ? cell_width - 12 : height * 4 / 3;
  return {pages_area.x + page % columns * cell_width,
          pages_area.y + page / columns * cell_height + heading_height, width, height};
}

std::string beam_place(const Beam& beam, Time now) {
  if ((beam.status(now) & Beam::in_retrace) != 0) return "retrace";
  return beam.line(now) < beam.timing().lines_shown ? fmt::format("beam on line {}", beam.line(now))
                                                    : "blanking";
}

}  // namespace

void Xray::set_notes(std::string status, bool list_keys) {
  status_ = std::move(status);
  list_keys_ = list_keys;
}

const Image& Xray::draw(Machine& machine) {
  if (canvas_.image().pixels.empty()) canvas_ = Canvas(width, height);
  canvas_.fill({0, 0, width, height}, ink::background);
  const Card& card = machine.card_now();
  const Pages pages(machine.bios_data());
  const int active_page = std::clamp(machine.active_page, 0, pages.count - 1);

  draw_monitor(card, machine.now());
  draw_pages(card, pages, active_page);
  canvas_.text(margin, planes_area.y - 32, fmt::format("Planes of page {}", active_page), ink::text);
  for (int plane = 0; plane < 4; ++plane) {
    const int step = (planes_area.width + 4) / 4;
    draw_plane(card, plane, active_page * pages.words,
               {margin + plane * step, planes_area.y, step - 4, planes_area.height});
  }
  draw_palette(card.registers());
  timeline_.draw(canvas_, timeline_area, machine.now(), pages);
  canvas_.text(width - margin - 16 * static_cast<int>(status_.size()), timeline_area.y - 32, status_,
               ink::text);
  if (list_keys_) draw_keys();
  return canvas_.image();
}

void Xray::draw_monitor(const Card& card, Time now) {
  const Beam& beam = card.beam();
  const Timing& timing = beam.timing();
  const int x = canvas_.text(margin, 8, fmt::format("Monitor {:8.4f} s  ", to_seconds(now)), ink::text);
  canvas_.text(x, 8, beam_place(beam, now), ink::beam);
  canvas_.outline(monitor_area.grown(2), 2, ink::rule);
  canvas_.picture(monitor_area, card.scan_out().frame());

  // The lines between two pictures are squeezed into a strip below the monitor.
  const auto y_of = [&](int line) {
    if (line < timing.lines_shown) return monitor_area.y + line * monitor_area.height / timing.lines_shown;
    return retrace_strip.y +
           (line - timing.lines_shown) * retrace_strip.height / (timing.lines - timing.lines_shown);
  };
  canvas_.fill(retrace_strip, ink::panel);
  const int y = y_of(beam.line(now));
  if (y < monitor_area.bottom()) {
    canvas_.dim({margin, y, monitor_area.width, monitor_area.bottom() - y});
    canvas_.text(margin + 8, retrace_strip.y + 2, "dimmed: what is left of the frame before", ink::faint,
                 Canvas::Size::small);
  }
  const Time along = std::min((now - beam.top()) % timing.line, timing.line_shown);
  canvas_.fill({margin - 10, y, monitor_area.width + 20, 2}, ink::beam);
  canvas_.fill({margin + static_cast<int>(along * monitor_area.width / timing.line_shown) - 4, y - 3, 8, 8},
               ink::text);
}

void Xray::draw_pages(const Card& card, const Pages& pages, int active_page) {
  struct Mark {
    std::string_view label;
    int page;
    Rgb colour;
  };
  const Registers& registers = card.registers();
  const std::array<Mark, 3> marks{{{"drawn", active_page, ink::drawn_to},
                                   {"asked", pages.holding(registers.crtc.start_address()), ink::asked_for},
                                   {"shown", pages.holding(card.beam().shown_address()), ink::shown}}};
  for (int page = 0; page < pages.count; ++page) {
    ScanOut& scanner = page_scanners_[page];
    scanner.memory_or_registers_changed();
    scanner.palette_changed();
    scanner.begin_frame(registers, card.beam().frame_number(), {},
                        static_cast<std::uint16_t>(page * pages.words));
    scanner.draw_until(registers.timing().lines, registers, card.memory());

    const Rect area = page_area(page, pages.count);
    canvas_.outline(area.grown(1), 1, ink::rule);
    canvas_.picture(area, scanner.frame());
    int x = canvas_.text(area.x, area.y - heading_height, std::to_string(page), ink::text);
    int ring = 0;
    for (const Mark& mark : marks) {
      if (mark.page != page) continue;
      x = canvas_.text(x + 16, area.y - heading_height, mark.label, mark.colour);
      canvas_.outline(area.grown(4 - 4 * ring++), 4, mark.colour);
    }
  }
  if (pages.count <= 4) return;
  const Rect legend = page_area(8, pages.count);
  canvas_.text(legend.x, legend.y + 10, "Pages of memory", ink::text);
  canvas_.text(legend.x, legend.y + 50, "drawn to by BASIC", ink::drawn_to);
  canvas_.text(legend.x, legend.y + 84, "asked for by SCREEN", ink::asked_for);
  canvas_.text(legend.x, legend.y + 118, "shown by the beam", ink::shown);
}

// Bits in the planar modes; in the others, each byte as a shade.
void Xray::draw_plane(const Card& card, unsigned plane, int address, Rect area) {
  static constexpr std::array<Rgb, 4> tints{0x5577FF, 0x55FF55, 0xFF5555, 0xFFFFFF};
  static constexpr std::array planar_roles{"0 blue", "1 green", "2 red", "3 intensity"};
  const Registers& registers = card.registers();
  const Geometry geometry = registers.geometry();
  const bool planar = geometry.format == PixelFormat::planar;
  const int rows = std::max(geometry.height * geometry.lines_per_pixel / registers.crtc.lines_per_row() /
                                (registers.crtc.double_scan() ? 2 : 1),
                            1);
  for (int y = 0; y < area.height; ++y) {
    const int row_address = address + y * rows / area.height * registers.crtc.words_per_row();
    for (int x = 0; x < area.width; ++x) {
      const int dot = x * geometry.characters * 8 / area.width;
      const std::uint8_t byte = plane_of(card.memory()[(row_address + dot / 8) & 0xFFFF], plane);
      const Rgb lit = (byte << dot % 8 & 0x80) != 0 ? tints[plane] : 0;
      canvas_.fill({area.x + x, area.y + y, 1, 1}, planar ? lit : (byte + 15) / 17 * 0x111111);
    }
  }
  canvas_.outline(area, 1, ink::rule);
  canvas_.text(area.x, area.bottom() + 3, planar ? planar_roles[plane] : std::to_string(plane), ink::faint,
               Canvas::Size::small);
}

void Xray::draw_palette(const Registers& registers) {
  const Palette colours = registers.palette();
  const bool many = registers.geometry().format == PixelFormat::eight_bit;
  const int columns = many ? 64 : 16;
  const int swatch = palette_area.width / columns;
  for (int number = 0; number < (many ? 256 : 16); ++number) {
    const Rect area{palette_area.x + number % columns * swatch, palette_area.y + number / columns * swatch,
                    swatch, many ? swatch : palette_area.height - 10};
    canvas_.fill(area, colours[number]);
    if (many) continue;
    canvas_.outline(area, 1, ink::rule);
    canvas_.text(area.x + (number < 10 ? 16 : 12), area.bottom() + 2, std::to_string(number), ink::faint,
                 Canvas::Size::small);
  }
}

void Xray::draw_keys() {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 12> keys{{
      {"F1", "this list"},
      {"F5", "pause, go on"},
      {"F6", "slower, down to 1/1000"},
      {"F7", "faster, up to real time"},
      {"F8", "step one statement"},
      {"F9", "step one frame"},
      {"F12", "open or close the X-ray"},
      {"Ctrl+F11", "a slower CPU"},
      {"Ctrl+F12", "a faster CPU"},
      {"Alt+Enter", "full screen"},
      {"Pause", "hold the program; the clock runs on"},
      {"Ctrl+C", "quit"},
  }};
  constexpr Rect box{420, 150, 840, 500};
  canvas_.fill(box, ink::panel);
  canvas_.outline(box, 3, ink::faint);
  int y = box.y + 24;
  for (const auto& [key, meaning] : keys) {
    canvas_.text(box.x + 32, y, key, ink::asked_for);
    canvas_.text(box.x + 224, y, meaning, ink::text);
    y += 38;
  }
}

}  // namespace retrace
