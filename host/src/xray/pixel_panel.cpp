#include "xray/pixel_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/text/code_page.hpp>

#include "xray/card_panel.hpp"
#include "xray/layout.hpp"
#include "xray/source_panel.hpp"

namespace retrace {
namespace {

constexpr int magnification = 12;
constexpr int reach = 3;  // of the magnifier, in pixels to each side
constexpr int magnifier_size = (2 * reach + 1) * magnification;
constexpr Rect magnifier{layout::pixel.x + 4, layout::pixel.y + 5, magnifier_size, magnifier_size};

std::string describe_author(Place place, Inspector* inspector) {
  if (inspector == nullptr || !place.is_known()) {
    const bool has_lines = inspector != nullptr && !inspector->listing(0).name.empty();
    return has_lines ? "unchanged since the X-ray was opened" : "";
  }
  const Inspector::Listing listing = inspector->listing(place.file());
  const std::string file = place.file() == 0 ? "line " : code_page::from_utf8(listing.name) + ":";
  return fmt::format("drawn by {}{}: {}", file, place.line(), quote_line(listing, place.line()));
}

std::string describe_bits(const Registers& registers, const PixelAddress& pixel, const PixelFacts& facts) {
  switch (registers.geometry().format) {
    case PixelFormat::text:
      return fmt::format("character {} \"{:c}\", attribute {}", facts.planes[0],
                         static_cast<char>(facts.planes[0]), facts.planes[1]);
    case PixelFormat::planar: return fmt::format("bit {} of each plane", 7 - pixel.slot);
    case PixelFormat::two_bit:
      return fmt::format("bits {} and {}", 7 - pixel.slot % 4 * 2, 6 - pixel.slot % 4 * 2);
    case PixelFormat::eight_bit: return fmt::format("a whole byte, in plane {}", pixel.slot);
  }
  return {};
}

void draw_sights(Canvas& canvas, int x, int y) {
  canvas.outline({x - 7, y - 7, 15, 15}, 4, ink::background);
  canvas.outline({x - 6, y - 6, 13, 13}, 2, ink::text);
}

}  // namespace

void PixelPanel::click(int x, int y, const Geometry& geometry) {
  if (is_shown(geometry) && magnifier.contains(x, y)) {
    x_ = std::clamp(x_ + (x - magnifier.x) / magnification - reach, 0, geometry.width() - 1);
    y_ = std::clamp(y_ + (y - magnifier.y) / magnification - reach, 0, geometry.height - 1);
    return;
  }
  geometry_ = geometry;
  on_monitor_ = layout::monitor.contains(x, y);
  const Rect area = on_monitor_ ? layout::monitor : layout::large_page;
  chosen_ = area.contains(x, y);
  x_ = (2 * (x - area.x) + 1) * geometry.width() / (2 * area.width);
  y_ = (2 * (y - area.y) + 1) * geometry.height / (2 * area.height);
}

PixelFacts PixelPanel::examine(const Card& card, const Pages& pages, int start, const DrawingLog* log,
                               Inspector* inspector) {
  const Registers& registers = card.registers();
  const PixelAddress pixel(registers, static_cast<std::uint16_t>(start), x_, y_);
  PixelFacts facts;
  facts.colour = scan_memory(scanner_, card, start).pixel(x_, y_);
  for (int plane = 0; plane < 4; ++plane) {
    facts.planes[plane] = plane_of(card.memory()[pixel.word], plane);
    facts.own_bits[plane] = plane_of(bits_of_slot(geometry_.format, pixel.slot), plane);
  }
  if (geometry_.format == PixelFormat::text) {  // plane 2 holds the font, at another address
    const int glyph_row = registers.sequencer.font_address() + facts.planes[0] * 32 + pixel.row_scan;
    facts.planes[2] = plane_of(card.memory()[glyph_row & 0xFFFF], 2);
    facts.own_bits[2] = static_cast<std::uint8_t>(0x80 >> pixel.dot);
  }

  facts.heading =
      fmt::format("({}, {}) of page {} has colour {}", x_, y_, pages.holding(pixel.word), facts.colour);
  const Frame& monitor = card.scan_out().frame();
  if (on_monitor_ && x_ < monitor.width && y_ < monitor.height && monitor.pixel(x_, y_) != facts.colour)
    facts.heading += fmt::format("; the beam saw {}", monitor.pixel(x_, y_));
  facts.address = fmt::format("at {:04X}:{:04X}, {}", pixel.segment, pixel.offset,
                              describe_bits(registers, pixel, facts));
  facts.author = describe_author(log != nullptr ? log->author(pixel) : Place(), inspector);
  return facts;
}

void PixelPanel::draw(Canvas& canvas, const PixelFacts& facts) const {
  const Frame& frame = scanner_.frame();
  const Rect picture = on_monitor_ ? layout::monitor : layout::large_page;
  draw_sights(canvas, picture.x + (2 * x_ + 1) * picture.width / (2 * frame.width),
              picture.y + (2 * y_ + 1) * picture.height / (2 * frame.height));

  constexpr Rect area = layout::pixel;
  canvas.fill(area, ink::background);
  canvas.outline(area, 1, ink::faint);
  for (int row = 0; row <= 2 * reach; ++row) {
    for (int column = 0; column <= 2 * reach; ++column) {
      const int x = x_ + column - reach, y = y_ + row - reach;
      canvas.fill({magnifier.x + column * magnification, magnifier.y + row * magnification, magnification,
                   magnification},
                  Rect{0, 0, frame.width, frame.height}.contains(x, y) ? frame.colour(x, y) : ink::rule);
    }
  }
  canvas.outline(magnifier.grown(1), 1, ink::rule);
  draw_sights(canvas, magnifier.x + magnifier_size / 2, magnifier.y + magnifier_size / 2);

  const int left = magnifier.right() + 10, columns = (area.right() - left) / Canvas::column;
  const auto y_of = [&](int row) { return area.y + 3 + row * (Canvas::row - 1); };
  canvas.text(left, y_of(0), cut_to(facts.heading, columns), ink::text);
  canvas.text(left, y_of(1), cut_to(facts.address, columns), ink::text);
  int x = canvas.text(left, y_of(2), "planes", ink::text);
  for (int plane = 0; plane < 4; ++plane) {
    x = canvas.text(x, y_of(2), fmt::format("  {}:", plane), ink::text);
    for (unsigned bit = 0x80; bit != 0; bit >>= 1) {
      const bool own = (facts.own_bits[plane] & bit) != 0;
      if (own) canvas.fill({x, y_of(2), Canvas::column, Canvas::row - 3}, ink::asked_for);
      x = canvas.text(x, y_of(2), (facts.planes[plane] & bit) != 0 ? "1" : "0",
                      own ? ink::background : ink::faint);
    }
  }
  canvas.text(left, y_of(3), cut_to(facts.author, columns), ink::shown);
}

}  // namespace retrace
