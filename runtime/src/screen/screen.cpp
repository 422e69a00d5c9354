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
  surface.set_mode(mode);
  palette.set_mode(mode);
  write_path.set_mode(mode);
  reset_drawing();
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
