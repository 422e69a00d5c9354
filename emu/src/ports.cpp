// Which device answers at which port.
#include <fmt/format.h>

#include <retrace/emu/machine.hpp>

#include "absent_devices.hpp"

namespace retrace {
namespace {

constexpr std::uint8_t speaker_gate = 1;
constexpr std::uint8_t speaker_data = 2;
constexpr std::uint8_t keyboard_irq = 2;
constexpr std::uint8_t reset_the_pc = 0xFE;

}  // namespace

std::uint8_t Machine::in(std::uint16_t port) {
  if (card_.decodes_port(port)) return card_.in(now(), port);
  if (Pit::decodes(port)) return pit_.in(now(), port);
  if (Cmos::decodes(port)) return cmos_.in(now(), port);
  switch (port) {
    case 0x20:
    case 0xA0: return 0;  // no interrupt waits
    case 0x21: return irq_mask_;
    case 0xA1: return second_irq_mask_;
    case 0x60: return keyboard_.read_port_60();
    case 0x61: {
      const bool refresh = now() / PitClocks{pit_.channel(1).divisor()} % 2 != 0;
      return static_cast<std::uint8_t>((port_61_ & 0x0F) | (refresh ? 0x10 : 0) |
                                       (pit_.channel(2).output(now()) ? 0x20 : 0));
    }
    case 0x64: return keyboard_.port_64();
    case 0x201: return read_game_port();
    default: warn_of_port(port); return absent_device_at(port).reads;
  }
}

void Machine::out(std::uint16_t port, std::uint8_t value) {
  if (card_.decodes_port(port)) return out_to_card(port, value);
  if (Cmos::decodes(port)) return cmos_.out(now(), port, value);
  if (Pit::decodes(port)) {
    pit_.out(now(), port, value);
    next_tick_ = pit_.channel(0).next_rise(now());
    update_speaker();
    return rearm();
  }
  switch (port) {
    case 0x20:
    case 0xA0:         // an end of interrupt, which nothing here waits for
    case 0x80: break;  // programs write here to pass a microsecond
    case 0x21:
      irq_mask_ = value;
      keyboard_.mask_interrupt((value & keyboard_irq) != 0);
      request_attention();  // for the keys that were held back
      break;
    case 0xA1: second_irq_mask_ = value; break;
    case 0x60: keyboard_.write_port_60(value); break;
    case 0x61:
      port_61_ = value;
      pit_.channel(2).set_gate(now(), (value & speaker_gate) != 0);
      update_speaker();
      break;
    case 0x64:
      if (value == reset_the_pc)
        warn_once("the program tried to restart the PC through port 64h; it goes on");
      break;
    case 0x201: game_port_fired_ = now(); break;
    default: warn_of_port(port);
  }
}

// Bits 4 to 7 are 0 while a button is down. A write sets bits 0 to 3, and each falls after a time that grows
// with its axis; without a joystick it never does.
std::uint8_t Machine::read_game_port() {
  unsigned low = 0;
  for (int i = 0; i < 4; ++i) {
    const Joystick& stick = joysticks_.at(i / 2);
    if (!stick.connected) continue;
    const double kilohms = 50 * (1 + stick.axes.at(i % 2));
    if (now() >= game_port_fired_ + from_seconds(24.2e-6 + 11e-6 * kilohms)) low |= 1U << i;
    if (stick.buttons.at(i % 2)) low |= 0x10U << i;
  }
  return static_cast<std::uint8_t>(~low);
}

void Machine::out_to_card(std::uint16_t port, std::uint8_t value) {
  const Crtc& crtc = card_.registers().crtc;
  const std::uint16_t before = crtc.start_address();
  card_.out(now(), port, value);
  if (crtc.start_address() != before) observers_.notify({Event::flip_asked, now(), crtc.start_address()});
}

// The cone follows channel 2's output ANDed with bit 1 of port 61h.
void Machine::update_speaker() {
  const PitChannel& channel = pit_.channel(2);
  const bool connected = (port_61_ & speaker_data) != 0;
  Tone tone{.time = now()};
  if (connected && channel.mode() == 3 && channel.running()) {
    tone.period = PitClocks{channel.divisor()};
  } else {
    tone.high = connected && channel.output(now());
  }
  // In modes 0 and 1 each count makes one pulse, whose width is how programs play samples.
  cancel(&tone_);
  const Time pulse_ends = connected && channel.mode() <= 1 ? channel.next_rise(now()) : never;
  if (pulse_ends != never)
    schedule(
        pulse_ends, [this] { update_speaker(); }, &tone_);

  if (tone.period == tone_.period && tone.high == tone_.high) return;
  tone_ = tone;
  observers_.sound(tone);
}

void Machine::warn_of_port(std::uint16_t port) {
  if (const std::string_view device = absent_device_at(port).name; !device.empty()) {
    return warn_once(fmt::format("this PC has no {}; the program goes on without it", device));
  }
  const std::string place = fmt::format("nothing is emulated at port {:X}h", port);
  const std::string effect = "; reads give 255 and writes are ignored";
  if (!Dac::decodes(port)) return warn_once(place + effect);
  warn_once({place + " (the DAC needs ", {Advice::adapter, "vga"}, ")" + effect});
}

}  // namespace retrace
