#include <retrace/dos/devices.hpp>

namespace retrace::dos {

std::optional<Device> device_named(std::string_view name) {
  static constexpr std::pair<std::string_view, Device> known[] = {
      {"CON", Device::console},  {"NUL", Device::null},     {"PRN", Device::printer},
      {"LPT1", Device::printer}, {"LPT2", Device::printer}, {"LPT3", Device::printer},
      {"AUX", Device::serial},   {"COM1", Device::serial},  {"COM2", Device::serial}};
  const std::string_view last = split_last(name).second;
  const std::size_t colon = name.find(':');
  const bool has_colon = colon != name.npos && !letter_of(name);
  const std::string word = in_capitals(has_colon ? name.substr(0, colon) : last.substr(0, last.find('.')));
  for (const auto& [device_name, device] : known) {
    if (device_name == word) return device;
  }
  return std::nullopt;
}

std::optional<Device> device_to_open(const Drive& drive, std::string_view name) {
  const std::optional<Device> device = device_named(name);
  const bool has_colon = name.find(':', 2) != name.npos;
  if (device == Device::null && has_colon) fail(Fault::bad_name);
  if (device && !has_colon && !drive.is_folder(split_last(name).first))
    drive.fail_on(name, Fault::path_not_found);
  return device;
}

}  // namespace retrace::dos
