#include <retrace/dos/console.hpp>
#include <retrace/emu/bios.hpp>
#include <utility>

namespace retrace::dos {

bool Console::has_byte() const { return bios::key_is_waiting() || second_byte_; }

std::uint8_t Console::read_byte() {
  if (const auto waiting = std::exchange(second_byte_, std::nullopt)) return *waiting;
  const Keystroke key = bios::read_key();
  if (key.character == 0) second_byte_ = key.code;
  return key.character;
}

std::string Console::read_line(std::size_t room) {
  std::string line;
  for (char typed = 0; (typed = static_cast<char>(bios::read_key().character)) != '\r';) {
    if (typed == '\b' && !line.empty()) {
      line.pop_back();
      write("\b \b");
    } else if (typed != '\b' && typed != 0 && line.size() + 1 < room) {
      line += typed;
      write({&typed, 1});
    }
  }
  write("\r");
  return line + '\r';
}

std::string Console::read(int count) {
  constexpr std::size_t longest_line = 128;
  if (unread_.empty() && count > 0) {
    unread_ = read_line(longest_line) + '\n';
    write("\n");
  }
  std::string part = unread_.substr(0, count);
  unread_.erase(0, part.size());
  return part;
}

void Console::forget_keys() {
  while (bios::machine().keyboard().take()) continue;
  second_byte_.reset();
}

}  // namespace retrace::dos
