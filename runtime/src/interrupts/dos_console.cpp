// DOS's keyboard and screen, functions 01h to 0Ch. They work through the BIOS, so BASIC's cursor stays.
#include <utility>

#include "interrupts/ansi.hpp"
#include "interrupts/bios.hpp"
#include "interrupts/dos.hpp"

namespace qb::detail::services {
namespace {

struct DosConsole {
  std::optional<std::uint8_t> second_byte;  // of a key that has no character
  std::string unread;                       // of a line
};

bool has_console_byte() { return key_is_waiting() || state<DosConsole>().second_byte; }

std::uint8_t read_console_byte() {
  std::optional<std::uint8_t>& second_byte = state<DosConsole>().second_byte;
  if (const auto waiting = std::exchange(second_byte, std::nullopt)) return *waiting;
  const retrace::Keystroke key = read_key();
  if (key.character == 0) second_byte = key.code;
  return key.character;
}

/// With its CR, for which `room` must allow. Backspace is the only editing key.
std::string read_console_line(std::size_t room) {
  std::string line;
  for (char typed = 0; (typed = static_cast<char>(read_key().character)) != '\r';) {
    if (typed == '\b' && !line.empty()) {
      line.pop_back();
      write_to_console("\b \b");
    } else if (typed != '\b' && typed != 0 && line.size() + 1 < room) {
      line += typed;
      write_to_console({&typed, 1});
    }
  }
  write_to_console("\r");
  return line + '\r';
}

/// The buffer is its room, the line's length, and the line.
void fill_line_buffer(FarAddress buffer) {
  const int room = machine().peek(buffer.linear());
  if (room == 0) return;
  const std::string line = read_console_line(room);
  write_bytes(buffer + 1, as_bytes(std::ssize(line) - 1, 1) + line);
}

void serve_console_function(Call& call, int function) {
  constexpr int asks_for_key = 0xFF;
  switch (function) {
    case 0x01: call.set_al(read_console_byte()); return write_to_console(as_bytes(call.al(), 1));
    case 0x06:
      if (call.dl() == asks_for_key) {
        const bool waiting = has_console_byte();
        call.set_flag(Call::zero, !waiting);
        return call.set_al(waiting ? read_console_byte() : 0);
      }
      [[fallthrough]];
    case 0x02: call.set_al(call.dl()); return write_to_console(as_bytes(call.dl(), 1));
    case 0x05: {
      Call printing = call;
      printing.ax = call.dl();
      return serve_printer(printing);
    }
    case 0x07:
    case 0x08: return call.set_al(read_console_byte());
    case 0x09: return write_to_console(read_until('$', {call.ds, call.dx}, 0xFFFF));
    case 0x0A: return fill_line_buffer({call.ds, call.dx});
    case 0x0B: return call.set_al(has_console_byte() ? 0xFF : 0);
    default: return warn_of_absent("a serial port");
  }
}

}  // namespace

void serve_console(Call& call) {
  if (call.ah() != 0x0C) return serve_console_function(call, call.ah());
  // It empties the key buffer, and then may read.
  while (machine().keyboard().take()) continue;
  state<DosConsole>().second_byte.reset();
  const int function = call.al();
  if (function == 0x01 || (function >= 0x06 && function <= 0x08) || function == 0x0A)
    serve_console_function(call, function);
}

void write_to_console(std::string_view text) { state<AnsiDriver>().write(text); }

std::string read_from_console(int count) {
  constexpr std::size_t longest_line = 128;
  std::string& unread = state<DosConsole>().unread;
  if (unread.empty() && count > 0) {
    unread = read_console_line(longest_line) + '\n';
    write_to_console("\n");
  }
  std::string part = unread.substr(0, count);
  unread.erase(0, part.size());
  return part;
}

}  // namespace qb::detail::services
