#include "files/devices.hpp"

#include <algorithm>

#include <retrace/dos/devices.hpp>
#include <retrace/dos/dos_name.hpp>
#include "console/keys.hpp"
#include "core/state.hpp"
#include "files/costs.hpp"

namespace qb::detail {

namespace {

/// BASIC's own devices need their colon.
std::optional<Device> basic_device_named(std::string_view name) {
  const std::string word = dos::in_capitals(name.substr(0, 5));
  if (word == "SCRN:") return Device::screen;
  if (word == "CONS:") return Device::raw_console;
  if (word == "KYBD:") return Device::keyboard;
  return std::nullopt;
}

std::optional<Device> as_basic_device(std::optional<dos::Device> device) {
  if (!device) return std::nullopt;
  switch (*device) {
    case dos::Device::console: return Device::console;
    case dos::Device::printer: return Device::printer;
    case dos::Device::serial: return Device::serial;
    default: return Device::null;
  }
}

}  // namespace

std::optional<Device> device_named(std::string_view name) {
  const std::optional<Device> own = basic_device_named(name);
  return own ? own : as_basic_device(dos::device_named(name));
}

std::optional<Device> device_to_open(std::string_view name) {
  const std::optional<Device> own = basic_device_named(name);
  return own ? own : as_basic_device(with_basic_errors([&] { return dos::device_to_open(drive(), name); }));
}

void PrinterOutput::write(std::string_view text) {
  with_basic_errors([&] { state().dos.printer().print(text); });
  column_ = column_after(column_, text);
  retrace::spend(std::ssize(text) * file_cost::text_byte);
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

// CON drops Ctrl-Z, and CONS: drops character 255 (recorded suite `dos-console`).
void ConsoleDevice::write(std::string_view text) {
  std::string shown(text);
  std::erase(shown, is_file_ ? '\x1A' : '\xFF');
  state().dos.console().write(shown);
  if (is_file_) column_ = column_after(column_, text);
}

int KeyboardDevice::peek() {
  constexpr int control_z = 26;
  if (!waiting_) waiting_ = wait_for_key().character;
  return *waiting_ == control_z ? end_of_input : *waiting_;
}

}  // namespace qb::detail
