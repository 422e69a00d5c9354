#include "xray/pixel_panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "xray/layout.hpp"
#include "xray/source_panel.hpp"

namespace retrace {
namespace {

using layout::magnification;
using layout::magnifier;

constexpr int reach = magnifier.width / magnification / 2;  // in pixels to each side

std::string describe_author(Place place, Inspector* inspector) {
  if (inspector == nullptr || !place.is_known()) {
    const bool has_lines = inspector != nullptr && !inspector->listing(0).name.empty();
    return has_lines ? "unchanged since the X-ray was opened" : "";
  }
  return fmt::format("drawn by {}: {}", name_line(*inspector, place),
                     quote_line(inspector->listing(place.file()), place.line()));
}

PixelFacts decode(const Card& card, const PixelAddress& pixel, std::uint32_t word) {
  const Registers& registers = card.registers();
  const PixelFormat format = registers.geometry().format;
  const std::uint32_t own = bits_of_slot(format, pixel.slot);
  PixelFacts facts;
  for (int plane = 0; plane < 4; ++plane) {
    facts.planes[plane] = plane_of(word, plane);
    facts.own_bits[plane] = plane_of(own, plane);
  }
  if (format != PixelFormat::text) {
    for (std::uint32_t bit = 1U << 31; bit != 0; bit >>= 1) {
      if ((own & bit) != 0) facts.colour = 2 * facts.colour + ((word & bit) != 0 ? 1 : 0);
    }
    return facts;
  }
  // Plane 2 holds the font, at another address. In a ninth column, the characters for lines repeat the
  // eighth.
  const int character = facts.planes[0], attribute = facts.planes[1];
  const bool joins = registers.attributes.line_graphics() && character >> 5 == 6;
  const int font = registers.sequencer.font_address(attribute, registers.vga());
  facts.planes[2] = plane_of(card.memory()[(font + character * 32 + pixel.row_scan) & 0xFFFF], 2);
  facts.own_bits[2] = static_cast<std::uint8_t>(0x80 >> (joins ? std::min(pixel.dot, 7) : pixel.dot));
  const int background = attribute >> 4 & (registers.attributes.blinking() ? 7 : 15);
  facts.colour = (facts.planes[2] & facts.own_bits[2]) != 0 ? attribute & 15 : background;
  return facts;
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
                               Inspector* inspector) const {
  const Registers& registers = card.registers();
  const PixelAddress pixel(registers, static_cast<std::uint16_t>(start), x_, y_);
  const auto versions =
      log != nullptr ? log->versions(pixel) : std::vector<DrawingLog::Version>{{card.memory()[pixel.word]}};
  const auto colour_in = [&](const DrawingLog::Version& version) {
    return decode(card, pixel, version.word).colour;
  };
  const Frame& monitor = card.scan_out().frame();
  const bool is_scanned = on_monitor_ && x_ < monitor.width && y_ < monitor.height;
  const int seen = is_scanned ? monitor.pixel(x_, y_) : colour_in(versions[0]);
  // The search can fail, for example where the beam saw the cursor's colour.
  const auto found = std::ranges::find(versions, seen, colour_in);
  const DrawingLog::Version& version = found != versions.end() ? *found : versions[0];

  PixelFacts facts = decode(card, pixel, version.word);
  facts.heading =
      fmt::format("({}, {}) of page {}: colour {}", x_, y_, pages.holding(pixel.word), facts.colour);
  if (facts.colour != seen) facts.heading += fmt::format(", but the beam saw {}", seen);
  if (facts.colour != colour_in(versions[0]))
    facts.heading += fmt::format(", but now {} in memory", colour_in(versions[0]));
  facts.address = fmt::format("at {:04X}:{:04X}, {}", pixel.segment, pixel.offset,
                              describe_bits(registers, pixel, facts));
  facts.has_author = version.author.is_known();
  facts.author = describe_author(version.author, inspector);
  return facts;
}

void PixelPanel::draw(Canvas& canvas, const PixelFacts& facts, const Frame& frame) const {
  const Rect picture = on_monitor_ ? layout::monitor : layout::large_page;
  draw_sights(canvas, picture.x + (2 * x_ + 1) * picture.width / (2 * geometry_.width()),
              picture.y + (2 * y_ + 1) * picture.height / (2 * geometry_.height));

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
  draw_sights(canvas, magnifier.x + magnifier.width / 2, magnifier.y + magnifier.height / 2);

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
