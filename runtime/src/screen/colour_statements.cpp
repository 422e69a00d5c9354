// COLOR, PALETTE and PALETTE USING.
#include <retrace/basic/screen.hpp>

#include "core/state.hpp"
#include "screen/arguments.hpp"
#include "screen/screen.hpp"

namespace qb {
namespace {

using namespace detail;

constexpr std::int32_t unchanged = -1;

void color_in_text(Screen& screen, Optional foreground, Optional background, Optional border) {
  const int ink = below(32, foreground, screen.foreground());
  const int printer_output = below(16, background, screen.background());
  below(16, border, 0);  // an EGA's 350 lines leave no room for a border
  screen.set_colours(ink, printer_output);
}

void color_in_cga(Screen& screen, Optional background, Optional palette, Optional palette_again) {
  const int colour = below(256, background, unchanged);
  const int number = below(256, palette_again, below(256, palette, unchanged));
  if (colour != unchanged) screen.palette.set_cga_background(colour);
  if (number != unchanged) screen.palette.select_cga_palette(number);
  screen.surface.spend(screen_cost::palette_entry);
}

/// The background of a graphics mode is whatever attribute 0 looks like.
void color_in_graphics(Screen& screen, Optional foreground, Optional background) {
  const int ink = below(screen.mode().colours, foreground, screen.foreground());
  if (background) {
    require(!screen.mode().has_dac() && screen.palette.has_colour(background->to_integer()));
    screen.palette.set(0, background->to_integer());
    screen.surface.spend(screen_cost::palette_entry);
  }
  screen.set_colours(ink, 0);
}

void check_colour(const Screen& screen, std::int32_t colour) {
  require(colour == unchanged || screen.palette.has_colour(colour));
}

void set_colour(Screen& screen, int attribute, std::int32_t colour) {
  if (colour == unchanged) return;
  screen.palette.set(attribute, colour);
  screen.surface.spend(screen_cost::palette_entry);
}

template <class Element>
void load_palette(Screen& screen, const ArrayRef& array) {
  const int count = screen.mode().colours;
  std::array<Element, 256> colours{};
  require(array.size() >= count * sizeof(Element));
  std::memcpy(colours.data(), array.data(), count * sizeof(Element));
  for (const Element colour : colours) check_colour(screen, colour);
  for (int attribute = 0; attribute < count; ++attribute) set_colour(screen, attribute, colours[attribute]);
}

}  // namespace

void COLOR(Optional first, Optional second, Optional third) {
  Screen& screen = detail::screen();
  const bool in_text = screen.mode().is_text();
  if (in_text) {
    color_in_text(screen, first, second, third);
  } else if (screen.mode().number == 1) {
    color_in_cga(screen, first, second, third);
  } else {
    require(screen.mode().colours > 2);
    color_in_graphics(screen, first, second);
    require(!third);
  }
  retrace::statement(in_text ? screen_cost::color_in_text : screen_cost::color);
}

void PALETTE() {
  Screen& screen = detail::screen();
  screen.palette.restore_defaults();
  screen.surface.spend(screen_cost::palette_default_entry * std::max(screen.mode().colours, 16));
  retrace::statement(screen_cost::palette);
}

void PALETTE(Number attribute, Number colour) {
  Screen& screen = detail::screen();
  const int low_byte = attribute.to_integer() & 0xFF;
  const std::int32_t value = colour.to_long();
  require(low_byte < screen.mode().colours);
  check_colour(screen, value);
  set_colour(screen, low_byte, value);
  retrace::statement(screen_cost::palette);
}

void PALETTE_USING(ArrayRef colours) {
  Screen& screen = detail::screen();
  if (colours.type() == Type::Long) {
    load_palette<std::int32_t>(screen, colours);
  } else {
    require(colours.type() == Type::Integer && !screen.mode().has_dac());
    load_palette<std::int16_t>(screen, colours);
  }
  retrace::statement(screen_cost::palette);
}

}  // namespace qb
