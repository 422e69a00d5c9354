#include "files/devices.hpp"

#include <algorithm>

#include "console/keys.hpp"
#include "files/dos_name.hpp"
#include "files/drive.hpp"
#include "interrupts/dos.hpp"

namespace qb::detail {

std::optional<Device> device_named(std::string_view name) {
  struct Known {
    std::string_view name;
    Device device;
    bool needs_colon;  // BASIC's own; the others are DOS's
  };
  static constexpr Known known[] = {
      {"SCRN", Device::screen, true},   {"CONS", Device::raw_console, true}, {"KYBD", Device::keyboard, true},
      {"CON", Device::console, false},  {"NUL", Device::null, false},        {"PRN", Device::printer, false},
      {"LPT1", Device::printer, false}, {"LPT2", Device::printer, false},    {"LPT3", Device::printer, false},
      {"AUX", Device::serial, false},   {"COM1", Device::serial, false},     {"COM2", Device::serial, false},
  };
  // DOS's devices are in every folder, with any extension (tests/suites/drives.bas).
  const std::string_view last = split_last(name).second;
  const std::size_t colon = name.find(':');
  const bool has_colon = colon != name.npos && !letter_of(name);
  const std::string word = in_capitals(has_colon ? name.substr(0, colon) : last.substr(0, last.find('.')));
  for (const Known& entry : known) {
    if (entry.name == word && (has_colon || !entry.needs_colon)) return entry.device;
  }
  return std::nullopt;
}

std::optional<Device> device_to_open(std::string_view name) {
  const std::optional<Device> device = device_named(name);
  if (!device) return device;
  if (device == Device::null && name.find(':', 2) != name.npos) raise(error::bad_file_name);
  const std::string_view folder = split_last(name).first;
  if (name.find(':', 2) == name.npos && !drive().is_folder(folder)) drive().fail(error::path_not_found, name);
  return device;
}

int OutputDevice::width() const { return std::min(width_, target_.width()); }

void OutputDevice::write(std::string_view text) {
  if (width_ >= target_.width()) return target_.write(text);
  for (const char c : text) {
    if (column() >= width_ && static_cast<unsigned char>(c) >= ' ') end_line();
    target_.write({&c, 1});
  }
}

void ConsoleDevice::put(Position /*position*/, const VariableRef* variable) {
  if (!is_file_ || variable == nullptr) refuse();
  const Bytes bytes = variable->bytes();
  write({reinterpret_cast<const char*>(bytes.data), bytes.size});
}

// Each of the two loses one character on the way (recorded suite `dos-console`).
void ConsoleDevice::write(std::string_view text) {
  std::string shown(text);
  std::erase(shown, is_file_ ? '\x1A' : '\xFF');
  services::write_to_console(shown);
  if (is_file_) column_ = column_after(column_, text);
}

int KeyboardDevice::peek() {
  constexpr int control_z = 26;
  if (!waiting_) waiting_ = wait_for_key().character;
  return *waiting_ == control_z ? end_of_input : *waiting_;
}

}  // namespace qb::detail
