#include <algorithm>
#include <retrace/ega/registers.hpp>

namespace retrace {
namespace {

// A monitor cannot follow shorter lines or frames. These limits also bound the work that a virtual second can
// take.
constexpr Time shortest_line = from_seconds(20e-6);
constexpr int fewest_lines = 200;

double dot_clock(const Registers& registers) {
  const bool second_crystal = (registers.miscellaneous_output & 4) != 0;
  const double ega = second_crystal ? ega_350_line_clock : ega_200_line_clock;
  const double vga = second_crystal ? vga_720_dot_clock : vga_640_dot_clock;
  return (registers.vga() ? vga : ega) / (registers.sequencer.half_dot_clock() ? 2 : 1);
}

int lines_per_frame(const Crtc& crtc) { return std::max(crtc.lines_per_frame(), fewest_lines); }

int lines_shown(const Crtc& crtc) { return std::min(crtc.lines_shown(), lines_per_frame(crtc) - 1); }

PixelFormat pixel_format(const Registers& registers) {
  if (!registers.attributes.graphics()) return PixelFormat::text;
  if (registers.graphics.eight_bit_pixels()) return PixelFormat::eight_bit;
  return registers.graphics.two_bit_pixels() ? PixelFormat::two_bit : PixelFormat::planar;
}

}  // namespace

Timing Registers::timing() const {
  const double character_seconds = sequencer.dots_per_character() / dot_clock(*this);
  Timing timing;
  timing.line = std::max(from_seconds(crtc.characters_per_line() * character_seconds), shortest_line);
  timing.line_shown =
      std::min(from_seconds(crtc.characters_shown() * character_seconds), timing.line - Time{1});
  timing.lines = lines_per_frame(crtc);
  timing.lines_shown = lines_shown(crtc);
  timing.first_retrace_line = std::clamp(crtc.first_retrace_line(), timing.lines_shown, timing.lines - 1);
  timing.retrace_lines = std::min(crtc.retrace_lines(), timing.lines - timing.first_retrace_line);
  return timing;
}

Geometry Registers::geometry() const {
  Geometry geometry{.format = pixel_format(*this), .characters = crtc.characters_shown()};
  if (geometry.format == PixelFormat::text) geometry.pixels_per_character = sequencer.dots_per_character();
  if (geometry.format == PixelFormat::eight_bit) geometry.pixels_per_character = 4;
  const bool rows_repeat =
      attributes.graphics() && crtc.lines_per_row() % 2 == 0 && crtc.odd_line_bank() == 0;
  if (vga() && (crtc.double_scan() || rows_repeat)) geometry.lines_per_pixel = 2;
  geometry.height = (lines_shown(crtc) + geometry.lines_per_pixel - 1) / geometry.lines_per_pixel;
  return geometry;
}

Palette Registers::palette(bool second_phase) const {
  Palette colours{};
  if (!attributes.showing() || (vga() && sequencer.screen_off())) return colours;
  if (pixel_format(*this) == PixelFormat::eight_bit) {
    for (int pixel = 0; pixel < 256; ++pixel) colours[pixel] = dac.colour(static_cast<std::uint8_t>(pixel));
    return colours;
  }
  const auto monitor = (miscellaneous_output & 0x80) != 0 ? enhanced_colour : rgbi_colour;
  for (unsigned pixel = 0; pixel < 16; ++pixel) {
    colours[pixel] = vga() ? dac.colour(attributes.dac_entry(pixel, second_phase))
                           : monitor(attributes.ega_colour(pixel, second_phase));
  }
  return colours;
}

}  // namespace retrace
