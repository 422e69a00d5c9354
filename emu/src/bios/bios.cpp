#include <retrace/emu/bios.hpp>

#include <cmath>

#include <retrace/emu/service_costs.hpp>
#include "bios/mouse_driver.hpp"
#include "bios/video.hpp"

namespace retrace::bios {
namespace {

void wait_microseconds(std::uint32_t length) {
  machine().observers().rest({Rest::timer, true});
  machine().wait_until(machine().now() + from_seconds(length * 1e-6));
  machine().observers().rest({Rest::timer, true});
}

void read_joysticks(Call& call) {
  Machine& pc = machine();
  pc.observers().rest({Rest::keys});
  if (call.dx == 0) {
    int released = 0;
    for (int i = 0; i < 4; ++i) released |= pc.joystick(i / 2).buttons.at(i % 2) ? 0 : 0x10 << i;
    return call.set_al(released);
  }
  spend(0, service_cost::stick_ns);
  for (int i = 0; std::uint16_t * reading : {&call.ax, &call.bx, &call.cx, &call.dx}) {
    const Joystick& stick = pc.joystick(i / 2);
    const double axis = stick.axes.at(i++ % 2);
    *reading = stick.connected ? word(std::lround(100.5 + 99.5 * axis)) : 0;
  }
}

/// Functions 0 and 1 are older than the 101-key board, and hide what it added.
std::optional<std::uint16_t> next_key(bool as_old_board) {
  constexpr int added = 0xE0, last_old_code = 0x84;
  Keyboard& keyboard = machine().keyboard();
  for (; const auto key = keyboard.peek(); keyboard.take()) {
    const BiosData& data = machine().bios_data();
    if (!as_old_board)
      return word(key->code, key->character != 0 ? key->character : data.byte(data.word(BiosData::key_head)));
    if (key->code == added) return word(key->character == '/' ? scan::slash : scan::enter, key->character);
    if (key->code <= last_old_code) return word(key->code, key->character);
  }
  return std::nullopt;
}

std::uint16_t take_key(bool as_old_board) {
  for (;; machine().wait_for_input()) {
    if (const auto key = next_key(as_old_board)) {
      machine().keyboard().take();
      return *key;
    }
  }
}

void report_shift_keys(Call& call) {
  namespace flag = shift_flag;
  machine().observers().rest({Rest::keys});
  const int flags = machine().bios_data().byte(BiosData::shift_flags);
  // The second byte tells the left Ctrl and Alt from the right ones; here all count as left.
  if (call.ah() == 0x12) call.set_ah((flags & (flag::control | flag::alt)) >> 2);
  call.set_al(flags);
}

/// BH is the delay and BL the period. As in IBM's AT BIOS, other values and subfunctions do nothing.
void set_typematic_rate(const Call& call) {
  if (call.al() == 5 && call.bh() <= 3 && call.bl() <= 31)
    machine().keyboard().set_repeat(low(call.bh() << 5 | call.bl()));
}

/// Functions 2 to 5 move CH, CL, DH and DL from or to the CMOS clock, whose digits they have.
void use_cmos(Call& call) {
  constexpr std::array time{0x04, 0x02, 0x00}, date{0x32, 0x09, 0x08};
  constexpr int day = 0x07;
  const bool of_date = call.ah() >= 4;
  const auto [first, second, third] = of_date ? date : time;
  Cmos& cmos = machine().cmos();
  const Time now = machine().now();
  if (call.ah() % 2 == 0) {
    machine().observers().rest({Rest::timer});
    call.cx = word(cmos.read(now, first), cmos.read(now, second));
    call.dx = word(cmos.read(now, third), of_date ? cmos.read(now, day) : 0);
    return;
  }
  cmos.write(now, first, call.ch());
  cmos.write(now, second, call.cl());
  cmos.write(now, third, call.dh());
  if (of_date) cmos.write(now, day, call.dl());
}

void serve_system(Call& call) {
  constexpr int unsupported = 0x86;
  call.set_flag(Call::carry, false);
  switch (call.ah()) {
    case 0x84: return read_joysticks(call);
    case 0x86: return wait_microseconds(dword(call.cx, call.dx));
    case 0x88: call.ax = 0; return;  // kilobytes above the first megabyte
    default:
      call.warn_of_function();
      call.set_ah(unsupported);
      call.set_flag(Call::carry, true);
  }
}

void serve_keyboard(Call& call) {
  const bool as_old_board = call.ah() < 0x10;
  switch (call.ah()) {
    case 0x00:
    case 0x10: call.ax = take_key(as_old_board); return;
    case 0x01:
    case 0x11: {
      machine().observers().rest({Rest::keys});
      const auto key = next_key(as_old_board);
      call.ax = key.value_or(call.ax);
      return call.set_flag(Call::zero, !key);
    }
    case 0x02:
    case 0x12: return report_shift_keys(call);
    case 0x03: return set_typematic_rate(call);
    case 0x05:
      call.set_al(machine().keyboard().full() ? 1 : 0);
      return machine().keyboard().store({call.cl(), call.ch()});
    default: return call.warn_of_function();
  }
}

void serve_printer(Call& call, const Printer& printer) {
  constexpr int ready = 0x90, failed = 0x08;
  call.set_ah(call.ah() != 0 || printer(static_cast<char>(call.al())) ? ready : failed);
}

void serve_clock(Call& call) {
  BiosData& data = machine().bios_data();
  if (call.ah() > 5) {
    call.warn_of_function();
    return call.set_flag(Call::carry, true);
  }
  call.set_flag(Call::carry, false);
  if (call.ah() >= 2) return use_cmos(call);
  if (call.ah() == 0) {
    machine().observers().rest({Rest::timer});
    call.cx = word(data.word(BiosData::ticks + 2));
    call.dx = word(data.word(BiosData::ticks));
    call.set_al(data.byte(BiosData::midnight_flag));
  } else {
    data.set_dword(BiosData::ticks, dword(call.cx, call.dx));
  }
  data.set_byte(BiosData::midnight_flag, 0);  // so DOS misses that midnight, as on a real PC
}

}  // namespace

bool key_is_waiting() {
  machine().observers().rest({Rest::keys});
  return machine().keyboard().peek().has_value();
}

Keystroke read_key() {
  for (;; machine().wait_for_input()) {
    if (const auto key = machine().keyboard().take()) return *key;
  }
}

void refuse_device(Call& call, std::string_view device) {
  constexpr int no_answer = 0x80;
  warn_of_absent(device);
  call.set_ah(no_answer);
  call.set_flag(Call::carry, true);
}

void serve(Call& call, const Printer& printer) {
  const BiosData& data = machine().bios_data();
  switch (call.number) {
    case 0x01:  // the debugger's traps, and the hook for a tick
    case 0x03:
    case 0x1C: return;
    case 0x10: return serve_video(call);
    case 0x11: call.ax = word(data.word(BiosData::equipment)); return;
    case 0x12: call.ax = word(data.word(BiosData::memory_kilobytes)); return;
    case 0x13: return refuse_device(call, "a disk's sectors");
    case 0x14: return refuse_device(call, "a serial port");
    case 0x15: return serve_system(call);
    case 0x16: return serve_keyboard(call);
    case 0x17: return serve_printer(call, printer);
    case 0x1A: return serve_clock(call);
    case 0x33: return serve_mouse(call);
    case 0x67: return refuse_device(call, "expanded memory (EMS)");
    default: return call.warn_of_function();
  }
}

}  // namespace retrace::bios
