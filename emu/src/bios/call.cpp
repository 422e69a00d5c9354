#include <retrace/emu/call.hpp>

#include <fmt/format.h>

#include <retrace/emu/service_costs.hpp>

namespace retrace::bios {

void Call::warn_of_function() const {
  machine().warn_once(
      fmt::format("nothing is emulated at interrupt {:02X}h with AX = {:04X}h; it answers as absent", number,
                  ax),
      fmt::format("interrupt {}", number));
}

void warn_of_absent(std::string_view thing) {
  machine().warn_once(
      fmt::format("the program asks for {}, which Retrace lacks; it answers as absent", thing));
}

std::string read_bytes(FarAddress from, int count) {
  std::string bytes(count, '\0');
  for (int at = 0; at < count; ++at) bytes[at] = static_cast<char>(machine().peek((from + at).linear()));
  spend(count * service_cost::byte);
  return bytes;
}

std::string read_until(char end_mark, FarAddress from, int limit) {
  int count = 0;
  while (count < limit && machine().peek((from + count).linear()) != low(end_mark)) ++count;
  return read_bytes(from, count);
}

void write_bytes(FarAddress to, std::string_view bytes) {
  for (int at = 0; const char byte : bytes) machine().poke((to + at++).linear(), low(byte));
  spend(std::ssize(bytes) * service_cost::byte);
}

std::string as_bytes(std::int64_t number, int count) {
  std::string bytes;
  for (int at = 0; at < count; ++at) bytes += static_cast<char>(number >> 8 * at);
  return bytes;
}

std::uint16_t read_word(FarAddress from) {
  return word(machine().peek((from + 1).linear()), machine().peek(from.linear()));
}

}  // namespace retrace::bios
