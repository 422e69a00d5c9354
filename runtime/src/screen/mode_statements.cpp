// SCREEN, WIDTH, PCOPY and CLS.
#include <retrace/basic/screen.hpp>
#include <utility>

#include <retrace/runtime/advice.hpp>
#include "animation/beam.hpp"
#include "console/console.hpp"
#include "core/state.hpp"
#include "graphics/brushes.hpp"
#include "screen/arguments.hpp"
#include "screen/screen.hpp"

namespace qb {
namespace {

using namespace detail;

/// `mode_on` gives the mode that a card would have, if any.
template <class ModeOn>
Mode available(ModeOn mode_on, const char* otherwise = "") {
  if (const auto mode = mode_on(machine().adapter())) return *mode;
  const auto on_vga = mode_on(retrace::Adapter::vga);
  if (!on_vga) raise(error::illegal_function_call, otherwise);
  if (screen().fit_vga()) return *on_vga;
  raise(error::illegal_function_call,
        {"An EGA has no such mode, but a VGA has: use ", {retrace::Advice::adapter, "vga"}});
}

Mode screen_mode(const Mode& current, int number) {
  const bool of_other_card = number == 3 || number == 4;
  return available([&](retrace::Adapter card) { return mode_for_screen(card, current, number); },
                   of_other_card ? "This mode is for a Hercules or Olivetti card, which Retrace lacks" : "");
}

void change_mode(Screen& screen, const Mode& mode, bool keep_colours) {
  screen.set_mode(mode);
  if (!keep_colours) screen.reset_colours();
  console().mode_changed();
  screen.surface.spend(screen_cost::set_mode);
}

void start_mode(Screen& screen, const Mode& mode) {
  change_mode(screen, mode, false);
  screen.palette.restore_defaults();
}

void change_pages(Screen& screen, int active, int visible) {
  const int previous = screen.active_page();
  const bool flips = visible != screen.visible_page();
  screen.set_pages(active, visible);
  screen.reset_colours();
  console().page_changed(previous, active);
  if (flips && state().cures.flip) await_retrace(machine());
  retrace::spend(screen_cost::change_page.cycles, screen_cost::change_page.bus_ns);
}

/// Copies in pieces, so that the beam can catch the page half done.
void copy_page(const Screen& screen, int from, int to) {
  constexpr int piece = 256;
  const Surface& surface = screen.surface;
  // The copy goes through the card, so it obeys the map mask. In text that also spares the font in plane 2.
  const std::uint32_t kept = ~retrace::plane_mask(screen.registers().sequencer[retrace::Sequencer::map_mask]);
  screen.write_path.after_pcopy();
  surface.catch_up(surface.page(to), surface.page_words());
  for (int start = 0; start < surface.page_words(); start += piece) {
    const int count = std::min(piece, surface.page_words() - start);
    const std::uint32_t* source = surface.page(from) + start;
    std::uint32_t* target = surface.page(to) + start;
    if (kept == 0) {
      std::copy_n(source, count, target);
    } else {
      for (int i = 0; i < count; ++i) target[i] = (target[i] & kept) | (source[i] & ~kept);
    }
    surface.spend(screen_cost::pcopy_address * count);
  }
}

void clear_text_page(const Screen& screen) {
  const int cells = screen.mode().columns * screen.mode().rows;
  const std::uint32_t blank = ' ' | screen.attribute() << 8;
  std::uint32_t* page = screen.surface.page(screen.active_page());
  screen.surface.catch_up();
  for (int i = 0; i < cells; ++i) page[i] = (page[i] & 0xFFFF0000) | blank;
  screen.surface.spend(screen_cost::bus_access * cells);
}

void clear_pixels(Screen& screen, const Rectangle& area) {
  with_layout(screen.format(), [&]<class L>(L) {
    const screen_cost::Drawing& costs = screen_cost::of(L::format);
    Brush<L> brush = take_brush<L>(screen, 0);
    screen.surface.spend(costs.cls);
    for (int y = area.top; y <= area.bottom; ++y) {
      brush.span(screen.surface.row(y), area.left, area.right);
      brush = Brush<L>::copying(0);
      screen.surface.spend(costs.cls_row);
    }
  });
  screen.start_afresh();
  screen.turtle.colour = screen.foreground();
}

void clear_everything(Screen& screen) {
  if (screen.mode().is_text()) {
    clear_text_page(screen);
  } else {
    clear_pixels(screen, screen.coordinates.whole_screen());
    screen.write_path.after_text();
  }
  console().home();
  if (console().shows_keys()) console().refresh_key_line();
}

}  // namespace

void detail::return_to_text() {
  Screen& screen = detail::screen();
  const Mode text = mode_at_boot(machine().adapter());
  const bool had_colour = std::exchange(screen.colour_switch, true);
  if (screen.mode() != text || !had_colour) {
    start_mode(screen, text);
  } else {
    change_pages(screen, 0, 0);
    screen.palette.restore_defaults();
  }
  console().show_keys(false);
}

void SCREEN(Optional mode, Optional colour_switch, Optional active, Optional visible) {
  Screen& screen = detail::screen();
  const Mode wanted = mode ? screen_mode(screen.mode(), mode->to_integer()) : screen.mode();
  const bool usual_switch = mode ? wanted.is_text() : screen.colour_switch;
  const bool switched = colour_switch ? below(256, *colour_switch) != 0 : usual_switch;
  // Only SCREEN 0 and 1 remember the colour switch. In the other modes, a switch that is on always counts
  // as a change. That resets the pages, but does not set the mode again.
  const bool has_switch = wanted.number <= 1;
  const bool new_mode =
      wanted.number != screen.mode().number || (has_switch && switched != screen.colour_switch);
  const bool restart = new_mode || (switched && !has_switch);

  const int active_page = below(wanted.pages, active, restart ? 0 : screen.active_page());
  const int visible_page =
      below(wanted.pages, visible, active || restart ? active_page : screen.visible_page());

  screen.colour_switch = switched && has_switch;
  if (new_mode) start_mode(screen, wanted);
  if (active_page != screen.active_page() || visible_page != screen.visible_page() ||
      (restart && !new_mode)) {
    change_pages(screen, active_page, visible_page);
  }
  retrace::statement(screen_cost::screen);
}

void WIDTH(Optional columns, Optional rows) {
  Screen& screen = detail::screen();
  const Mode& current = screen.mode();
  const int across = is_given(columns) ? below(256, *columns) : current.columns;
  const int down = is_given(rows) ? below(256, *rows) : current.rows;
  const Mode wanted =
      available([&](retrace::Adapter card) { return mode_for_width(card, current, across, down); });
  if (wanted != current) {
    if (wanted.number != current.number) screen.colour_switch = wanted.is_text();
    // Unlike SCREEN, WIDTH leaves the BIOS's palette in place, and in SCREEN 1 its dim form (suite
    // `card-state`).
    change_mode(screen, wanted, wanted.format == current.format);
    if (wanted.number == 1) screen.palette.select_cga_palette(1);
  }
  retrace::statement(screen_cost::width);
}

void PCOPY(Number from, Number to) {
  const Screen& screen = detail::screen();
  const int source = below(screen.mode().pages, from);
  const int target = below(screen.mode().pages, to);
  if (source != target) copy_page(screen, source, target);
  retrace::statement(screen_cost::pcopy);
}

void CLS(Optional part) {
  enum Part { everything, graphics_viewport, text_viewport, usual };
  Screen& screen = detail::screen();
  const int asked = is_given(part) ? below(usual, *part) : usual;
  if (asked == text_viewport) {
    console().clear_text_viewport();
  } else if (asked != everything && screen.mode().is_text()) {
    if (asked == usual) {
      console().clear_text_viewport();
      console().refresh_key_line();
    }
  } else if (asked != everything && screen.coordinates.has_viewport()) {
    clear_pixels(screen, screen.coordinates.clip());
  } else {
    clear_everything(screen);
  }
  retrace::statement(screen_cost::cls);
}

}  // namespace qb
