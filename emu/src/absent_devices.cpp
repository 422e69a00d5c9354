#include "absent_devices.hpp"

namespace retrace {

AbsentDevice absent_device_at(std::uint16_t port) {
  const int base = port & ~7;
  if (base == 0x388) return {"AdLib"};
  if (base == 0x3F8 || base == 0x2F8 || base == 0x3E8 || base == 0x2E8) {
    switch (port & 7) {
      case 2: return {"serial port", 0x01};  // no interrupt is pending
      case 5: return {"serial port", 0x60};  // all is sent, and nothing received
      case 6: return {"serial port", 0x00};  // no modem
      default: return {"serial port"};
    }
  }
  // A Sound Blaster's ports read as ready for any command. An answer is always waiting, but it is never the
  // AAh that a reset should give.
  if (port >= 0x210 && port <= 0x28F && base != 0x278) {
    return {"Sound Blaster", static_cast<std::uint8_t>((port & 15) == 0xC ? 0x7F : 0xFF)};
  }
  // An MPU-401's ports read as ready for any command, and no answer ever comes.
  if (port == 0x330 || port == 0x300) return {"MPU-401"};
  if (port == 0x331 || port == 0x301) return {"MPU-401", 0xBF};
  // FFh says that every transfer is over.
  if (port <= 0x0F || (port >= 0x81 && port <= 0x8F) || (port >= 0xC0 && port <= 0xDF))
    return {"DMA controller"};
  return {};
}

}  // namespace retrace
