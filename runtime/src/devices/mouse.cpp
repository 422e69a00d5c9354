#include <retrace/basic/mouse.hpp>

#include <retrace/emu/service_costs.hpp>
#include "core/runtime.hpp"

namespace qb {
namespace {

retrace::Mouse& used_mouse() {
  retrace::Mouse& mouse = detail::machine().mouse();
  mouse.start_using();
  return mouse;
}

}  // namespace

MouseReading read_mouse() {
  using retrace::Mouse;
  Mouse& mouse = used_mouse();
  detail::observers().rest({retrace::Rest::keys});
  const auto is_down = [&](Mouse::Button button) { return (mouse.buttons() >> button & 1) != 0; };
  const MouseReading reading{.x = mouse.pixel().x,
                             .y = mouse.pixel().y,
                             .left = is_down(Mouse::left),
                             .right = is_down(Mouse::right),
                             .left_clicks = mouse.take_presses(Mouse::left).count,
                             .right_clicks = mouse.take_presses(Mouse::right).count};
  retrace::statement(3 * retrace::service_cost::call);
  return reading;
}

void show_mouse_pointer(bool shown) {
  retrace::Mouse& mouse = used_mouse();
  while (mouse.shown() != shown) shown ? mouse.show() : mouse.hide();
  retrace::statement(retrace::service_cost::pointer);
}

}  // namespace qb
