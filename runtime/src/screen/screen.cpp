#include "screen/screen.hpp"

namespace qb::detail {

Screen::Screen()
    : surface(machine()),
      palette(machine()),
      write_path(machine()),
      registers_(machine().card().registers()),
      mode_(mode_at_boot(machine().adapter())) {
  surface.set_mode(mode_);
  palette.set_mode(mode_);
  palette.restore_defaults();
}

void Screen::set_mode(const Mode& mode) {
  machine().video_bios().set_mode(mode.bios_number, mode.rows);
  mode_ = mode;
  active_page_ = visible_page_ = 0;
  segment = mode.is_cga() ? cga_segment : graphics_segment;
  surface.set_mode(mode);
  palette.set_mode(mode);
  write_path.set_mode(mode);
  reset_drawing();
}

bool Screen::fit_vga() {
  const auto picture = std::make_unique<retrace::VideoMemory>(machine().video_memory());
  const retrace::AttributeController colours = registers_.attributes;
  const int caret = machine().bios_data().word(retrace::BiosData::cursor_shape);
  if (!machine().fit_vga()) return false;
  mode_ = mode_for_width(retrace::Adapter::vga, mode_, mode_.columns, mode_.rows).value_or(mode_);
  retrace::VideoBios bios = machine().video_bios();
  bios.set_mode(mode_.bios_number, mode_.rows);
  bios.show_page(visible_page_);
  bios.set_cursor_shape(caret >> 8, caret);
  palette.set_mode(mode_);
  write_path.set_mode(mode_);
  for (int index = 0; index < 16; ++index) bios.set_attribute_register(index, colours[index]);
  const std::uint32_t font = mode_.is_text() ? retrace::plane_mask(4) : 0;
  for (std::size_t at = 0; std::uint32_t & planes : machine().video_memory_to_change())
    planes = (planes & font) | ((*picture)[at++] & ~font);
  return true;
}

void Screen::reset_drawing() {
  coordinates = Coordinates(mode_.width, mode_.height);
  start_afresh();
  turtle.colour = drawable(foreground_);
}

void Screen::set_pages(int active, int visible) {
  active_page_ = active;
  surface.set_page(active);
  if (visible != visible_page_) machine().video_bios().show_page(visible);
  visible_page_ = visible;
}

void Screen::set_colours(int foreground, int background) {
  foreground_ = foreground;
  background_ = background;
}

void Screen::reset_colours() {
  set_colours(mode_.default_foreground(), 0);
  turtle.colour = foreground_;
}

void Screen::start_afresh() {
  coordinates.centre_pen();
  turtle = Turtle{.colour = turtle.colour};
}

}  // namespace qb::detail
