// All of the card's registers, and what follows from several of them together.
#pragma once

#include <retrace/ega/attribute_controller.hpp>
#include <retrace/ega/crtc.hpp>
#include <retrace/ega/dac.hpp>
#include <retrace/ega/graphics_controller.hpp>
#include <retrace/ega/sequencer.hpp>
#include <retrace/pit/time.hpp>

namespace retrace {

// The beam's path through a frame. Lines count from the first one of the picture.
struct Timing {
  Time line{1};
  Time line_shown{1};  // the part of a line that is picture
  int lines = 1;
  int lines_shown = 1;
  int first_retrace_line = 0;
  int retrace_lines = 0;

  Time frame() const { return line * lines; }
};

enum class PixelFormat { text, planar, two_bit, eight_bit };

// The picture at the mode's own size.
struct Geometry {
  PixelFormat format = PixelFormat::text;
  int characters = 0;  // words of memory to a line
  int pixels_per_character = 8;
  int height = 0;
  int lines_per_pixel = 1;  // a VGA draws each line of a 200-line mode twice

  int width() const { return characters * pixels_per_character; }
  bool operator==(const Geometry&) const = default;
};

struct Registers {
  explicit Registers(Adapter kind) : adapter(kind), graphics(kind), crtc(kind) {}

  bool vga() const { return adapter == Adapter::vga; }
  bool monochrome() const { return (miscellaneous_output & 1) == 0; }
  // Whether an address's low two bits pick the plane, as in SCREEN 13.
  bool chained() const { return sequencer.chain_4() && vga(); }
  Timing timing() const;
  Geometry geometry() const;
  // The colour of each pixel value, as it leaves the card. Graphics can blink between two palettes.
  Palette palette(bool second_phase = false) const;

  Adapter adapter;
  std::uint8_t miscellaneous_output = 0;  // 3C2h: bit 0 colour, bits 3-2 the dot clock, bit 7 350 lines
  Sequencer sequencer;
  GraphicsController graphics;
  Crtc crtc;
  AttributeController attributes;
  Dac dac;
};

}  // namespace retrace
