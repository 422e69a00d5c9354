// DOS's keyboard and screen, functions 01h to 0Ch.

#include <retrace/emu/bios.hpp>
#include "functions/functions.hpp"

namespace retrace::dos {

/// The buffer holds its capacity, then the line's length, then the line.
void Functions::fill_line_buffer(FarAddress buffer) {
  const int room = machine().peek(buffer.linear());
  if (room == 0) return;
  const std::string line = console_.read_line(room);
  write_bytes(buffer + 1, as_bytes(std::ssize(line) - 1, 1) + line);
}

void Functions::serve_console_function(Call& call, int function) {
  constexpr int asks_for_key = 0xFF;
  switch (function) {
    case 0x01: call.set_al(console_.read_byte()); return console_.write(as_bytes(call.al(), 1));
    case 0x06:
      if (call.dl() == asks_for_key) {
        const bool waiting = console_.has_byte();
        call.set_flag(Call::zero, !waiting);
        return call.set_al(waiting ? console_.read_byte() : 0);
      }
      [[fallthrough]];
    case 0x02: call.set_al(call.dl()); return console_.write(as_bytes(call.dl(), 1));
    case 0x05: print(static_cast<char>(call.dl())); return;
    case 0x07:
    case 0x08: return call.set_al(console_.read_byte());
    case 0x09: return console_.write(read_until('$', {call.ds, call.dx}, 0xFFFF));
    case 0x0A: return fill_line_buffer({call.ds, call.dx});
    case 0x0B: return call.set_al(console_.has_byte() ? 0xFF : 0);
    default: return warn_of_absent("a serial port");
  }
}

void Functions::serve_console(Call& call) {
  if (call.ah() != 0x0C) return serve_console_function(call, call.ah());
  // It empties the key buffer, and then may read.
  console_.forget_keys();
  const int function = call.al();
  if (function == 0x01 || (function >= 0x06 && function <= 0x08) || function == 0x0A)
    serve_console_function(call, function);
}

}  // namespace retrace::dos
