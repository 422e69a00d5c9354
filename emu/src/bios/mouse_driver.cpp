#include "bios/mouse_driver.hpp"

#include <retrace/emu/service_costs.hpp>

namespace retrace::bios {
namespace {

Mouse::Point signed_point(std::uint16_t x, std::uint16_t y) {
  return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
}

void report(Call& call, int bx, Mouse::Point place) {
  call.bx = word(bx);
  call.cx = word(place.x);
  call.dx = word(place.y);
}

void report_clicks(Call& call, Mouse& mouse) {
  const auto button = static_cast<Mouse::Button>(std::min<int>(call.bx, Mouse::middle));
  const Mouse::Clicks clicks = call.ax == 5 ? mouse.take_presses(button) : mouse.take_releases(button);
  call.ax = word(mouse.buttons());
  report(call, clicks.count, clicks.last_place);
}

void change_pointer(const Call& call, Mouse& mouse) {
  Mouse::Pointer pointer = mouse.pointer();
  if (call.ax == 0x09) {
    FarAddress masks{call.es, call.dx};
    for (Mouse::Masks& row : pointer.rows) {
      row = {read_word(masks), read_word(masks + 2 * Mouse::pointer_size)};
      masks = masks + 2;
    }
    pointer.hot_spot = signed_point(call.bx, call.cx);
  } else if (call.ax == 0x0A) {
    // The usual block stands in for the card's own cursor.
    pointer.cell = call.bx == 0 ? Mouse::Masks{call.cx, call.dx} : Mouse::Pointer{}.cell;
  } else {
    pointer.page = call.bx & 7;
  }
  mouse.set_pointer(pointer);
}

void set_event_handler(Call& call) {
  if (call.cx != 0) machine().warn_once("the mouse driver does not call a program's event handler");
  if (call.ax == 0x14) call.cx = call.dx = call.es = 0;  // the handler before
}

void answer(Call& call, Mouse& mouse) {
  constexpr int version = 0x0805, on_ps2_port = 0x0400;
  const auto [first, second] = signed_point(call.cx, call.dx);
  switch (call.ax) {
    case 0x00:
    case 0x21:
      call.ax = 0xFFFF;
      call.bx = Mouse::button_count;
      return mouse.reset();
    case 0x01: return mouse.show();
    case 0x02: return mouse.hide();
    case 0x03: return report(call, mouse.buttons(), mouse.position());
    case 0x04: return mouse.set_position({first, second});
    case 0x05:
    case 0x06: return report_clicks(call, mouse);
    case 0x07: return mouse.set_range({first, mouse.top_left().y}, {second, mouse.bottom_right().y});
    case 0x08: return mouse.set_range({mouse.top_left().x, first}, {mouse.bottom_right().x, second});
    case 0x09:
    case 0x0A:
    case 0x1D: return change_pointer(call, mouse);
    case 0x0B: return report(call, call.bx, mouse.take_motion());
    case 0x0C:
    case 0x14: return set_event_handler(call);
    case 0x0F: return mouse.set_gearing({call.cx, call.dx});
    case 0x10:  // hides it within an area, until the next show; here anywhere
      if (mouse.shown()) mouse.hide();
      return;
    case 0x0D:  // the light pen, the threshold of double speed, the rate of reports, and switching on
    case 0x0E:
    case 0x13:
    case 0x1C:
    case 0x20: return;
    case 0x1A: return mouse.set_sensitivity({call.bx, call.cx, call.dx});
    case 0x1B: {
      const auto [across, down, threshold] = mouse.sensitivity();
      return report(call, across, {down, threshold});
    }
    case 0x1E: call.bx = word(mouse.pointer().page); return;
    case 0x23: call.bx = 0; return;  // the language is English
    case 0x24: return report(call, version, {on_ps2_port, call.dx});
    case 0x26: return report(call, 0, mouse.bottom_right());
    case 0x31:
      call.ax = word(mouse.top_left().x);
      return report(call, mouse.top_left().y, mouse.bottom_right());
    default: return call.warn_of_function();
  }
}

}  // namespace

void serve_mouse(Call& call) {
  Machine& pc = machine();
  pc.mouse().start_using();
  if (call.ax == 0x03 || call.ax == 0x05 || call.ax == 0x06 || call.ax == 0x0B)
    pc.observers().rest({Rest::keys});
  const std::uint64_t changes = pc.card().changes();
  answer(call, pc.mouse());
  if (pc.card().changes() != changes) spend(service_cost::pointer);
}

}  // namespace retrace::bios
