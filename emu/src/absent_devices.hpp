// Devices that old programs look for and this PC lacks.
//
// An empty port reads FFh, which most tests take for "not there". But FFh also means "busy" to a loop that
// waits before it writes, and many a program does so without a test. Those ports read as idle instead.
#pragma once

#include <cstdint>
#include <string_view>

namespace retrace {

struct AbsentDevice {
  std::string_view name;  // empty, if none is known at that port
  std::uint8_t reads = 0xFF;
};

AbsentDevice absent_device_at(std::uint16_t port);

}  // namespace retrace
