#include "xray/card_panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "xray/layout.hpp"

namespace retrace {
namespace {

struct Mark {
  std::string_view label, meaning;
  int page;
  Rgb colour;
};

std::string beam_place(const Beam& beam, Time now) {
  if ((beam.status(now) & Beam::in_retrace) != 0) return "retrace";
  return beam.line(now) < beam.timing().lines_shown ? fmt::format("beam: line {}", beam.line(now))
                                                    : "blanking";
}

void draw_monitor(Canvas& canvas, const Card& card, Time now) {
  constexpr Rect area = layout::monitor, strip = layout::blanking;
  const Beam& beam = card.beam();
  const Timing& timing = beam.timing();
  const int x = canvas.text(area.x, 2, fmt::format("Monitor {:7.4f} s  ", to_seconds(now)), ink::text);
  canvas.text(x, 2, beam_place(beam, now), ink::beam);
  canvas.outline(area.grown(1), 1, ink::rule);
  canvas.paste(area.x, area.y, fitted(card.scan_out().frame(), area.width, area.height));

  // The lines between two pictures are squeezed into a strip below the monitor.
  canvas.fill(strip, ink::panel);
  const int line = beam.line(now), shown = timing.lines_shown;
  const int y = line < shown ? area.y + line * area.height / shown
                             : strip.y + (line - shown) * strip.height / (timing.lines - shown);
  if (line < shown) canvas.dim({area.x, y, area.width, area.bottom() - y});
  const Time along = std::min((now - beam.top()) % timing.line, timing.line_shown);
  canvas.fill({area.x - 8, y, area.width + 16, 2}, ink::beam);
  canvas.fill({area.x + static_cast<int>(along * area.width / timing.line_shown) - 4, y - 3, 8, 8},
              ink::text);
}

// A heading and a ring for each mark that the page has.
void draw_marks(Canvas& canvas, Rect area, const std::string& title, int page, std::span<const Mark> marks) {
  const auto count = std::ranges::count(marks, page, &Mark::page);
  const bool tight = area.width < layout::large_page.width && count > 1;
  const int y = area.y - Canvas::row - 1;
  canvas.outline(area.grown(1), 1, ink::rule);
  int x = canvas.text(area.x, y, title, ink::text) - (tight ? 3 : 0);
  int ring = 0;
  for (const Mark& mark : marks) {
    if (mark.page != page) continue;
    x = tight ? canvas.text(x + 4, y + 4, mark.label, mark.colour, Canvas::Size::small)
              : canvas.text(x + Canvas::column, y, mark.label, mark.colour);
    canvas.outline(area.grown(2 - 3 * ring++), 3, mark.colour);
  }
}

// Draws a plane's bits in the planar modes. In the other modes, it draws each byte as a shade.
void draw_plane(Canvas& canvas, const Card& card, int plane, int address) {
  static constexpr std::array<Rgb, 4> tints{0x5577FF, 0x55FF55, 0xFF5555, 0xFFFFFF};
  const Rect area = layout::plane(plane);
  const Registers& registers = card.registers();
  const Geometry geometry = registers.geometry();
  const bool planar = geometry.format == PixelFormat::planar;
  const int rows = std::max(geometry.height * geometry.lines_per_pixel / registers.crtc.lines_per_row() /
                                (registers.crtc.double_scan() ? 2 : 1),
                            1);
  Image picture(area.width, area.height);
  for (int y = 0; y < area.height; ++y) {
    const int row_address = address + y * rows / area.height * registers.crtc.words_per_row();
    for (int x = 0; x < area.width; ++x) {
      const int dot = x * geometry.characters * 8 / area.width;
      const std::uint8_t byte = plane_of(card.memory()[(row_address + dot / 8) & 0xFFFF], plane);
      const Rgb lit = (byte << dot % 8 & 0x80) != 0 ? tints[plane] : 0;
      picture.at(x, y) = planar ? lit : (byte + 15) / 17 * 0x111111;
    }
  }
  canvas.paste(area.x, area.y, picture);
  canvas.outline(area, 1, ink::rule);
  canvas.text(area.x, area.y - 22, fmt::format("plane {}", plane), ink::faint);
}

void draw_palette(Canvas& canvas, const Registers& registers) {
  constexpr Rect area = layout::palette;
  const Palette colours = registers.palette();
  const bool many = registers.geometry().format == PixelFormat::eight_bit;
  const int columns = many ? 32 : 8, rows = many ? 8 : 2;
  const int width = area.width / columns, height = area.height / rows;
  canvas.text(area.x, area.y - 22, "palette", ink::faint);
  for (int number = 0; number < columns * rows; ++number) {
    const Rect swatch{area.x + number % columns * width, area.y + number / columns * height, width, height};
    canvas.fill(swatch, colours[number]);
    if (many) continue;
    const bool bright = (colours[number] >> 16) + 2 * (colours[number] >> 8 & 0xFF) > 330;
    canvas.outline(swatch, 1, ink::rule);
    canvas.text(swatch.x + (number < 10 ? 19 : 13), swatch.y + 8, std::to_string(number),
                bright ? ink::background : ink::text);
  }
}

const Frame& scan_memory(ScanOut& scanner, const Card& card, int start) {
  return scanner.scan_whole(card.registers(), card.memory(), static_cast<std::uint16_t>(start),
                            card.beam().frame_number());
}

}  // namespace

void draw_over_large_page(Canvas& canvas, const Frame& frame, std::string_view heading) {
  constexpr Rect area = layout::large_page;
  canvas.fill({area.x - 2, area.y - Canvas::row - 2, area.width + 4, area.height + Canvas::row + 4},
              ink::drawn_to);
  canvas.text(area.x + 2, area.y - Canvas::row, heading, ink::background);
  canvas.paste(area.x, area.y, fitted(frame, area.width, area.height));
}

void CardPanel::draw(Canvas& canvas, const Card& card, Time now, const Pages& pages, int drawn_page,
                     int large_page) {
  const int asked = pages.holding(card.registers().crtc.start_address());
  const int shown = pages.holding(card.beam().shown_address());
  const std::array<Mark, 3> marks{
      {{"drawn", " to by BASIC", drawn_page, ink::drawn_to},
       {"asked", " for, not yet shown", asked != shown ? asked : -1, ink::asked_for},
       {"shown", " by the beam", shown, ink::shown}}};
  for (int page = 0; page < pages.count; ++page) {
    auto& [scanner, small] = pages_[page];
    const Frame& frame = scan_memory(scanner, card, page * pages.words);
    const Rect area = layout::page(page);
    if (frame.changed) small = fitted(frame, area.width, area.height);
    canvas.paste(area.x, area.y, small);
    draw_marks(canvas, area, std::to_string(page), page, marks);
  }
  for (int y = layout::page(4).y; const Mark& mark : marks) {
    if (pages.count > 4) break;
    canvas.text(canvas.text(layout::page(4).x, y, mark.label, mark.colour), y, mark.meaning, ink::faint);
    y += Canvas::row;
  }

  constexpr Rect large = layout::large_page;
  canvas.paste(large.x, large.y, fitted(picture_of(large_page), large.width, large.height));
  draw_marks(canvas, large, fmt::format("Memory: page {}", large_page), large_page, marks);
  for (int plane = 0; plane < 4; ++plane) draw_plane(canvas, card, plane, large_page * pages.words);
  draw_palette(canvas, card.registers());
  draw_monitor(canvas, card, now);
}

}  // namespace retrace
