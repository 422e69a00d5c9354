// Which device answers at which port.
#include <fmt/format.h>

#include <retrace/emu/machine.hpp>

namespace retrace {
namespace {

constexpr std::uint8_t speaker_gate = 1;
constexpr std::uint8_t speaker_data = 2;

}  // namespace

std::uint8_t Machine::in(std::uint16_t port) {
  if (card_.decodes_port(port)) return card_.in(now(), port);
  if (Pit::decodes(port)) return pit_.in(now(), port);
  if (port == 0x60) return keyboard_.port_60();
  if (port == 0x61) {
    const bool refresh = now() / PitClocks{pit_.channel(1).divisor()} % 2 != 0;
    return static_cast<std::uint8_t>((port_61_ & 0x0F) | (refresh ? 0x10 : 0) |
                                     (pit_.channel(2).output(now()) ? 0x20 : 0));
  }
  warn_of_port(port);
  return 0xFF;
}

void Machine::out(std::uint16_t port, std::uint8_t value) {
  if (card_.decodes_port(port)) {
    out_to_card(port, value);
  } else if (Pit::decodes(port)) {
    pit_.out(now(), port, value);
    next_tick_ = pit_.channel(0).next_rise(now());
    update_speaker();
    rearm();
  } else if (port == 0x61) {
    port_61_ = value;
    pit_.channel(2).set_gate(now(), (value & speaker_gate) != 0);
    update_speaker();
  } else {
    warn_of_port(port);
  }
}

void Machine::out_to_card(std::uint16_t port, std::uint8_t value) {
  const Crtc& crtc = card_.registers().crtc;
  const std::uint16_t before = crtc.start_address();
  card_.out(now(), port, value);
  if (crtc.start_address() != before) notify({Event::flip_asked, now(), crtc.start_address()});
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
  if (tone.period == tone_.period && tone.high == tone_.high) return;
  tone_ = tone;
  for (const Attached& attached : hosts_) attached.host->sounded(tone);
}

void Machine::warn_of_port(std::uint16_t port) {
  warn_once(fmt::format("nothing is emulated at port {:X}h{}; reads give 255 and writes are ignored", port,
                        Dac::decodes(port) ? " (the DAC needs --adapter vga)" : ""));
}

}  // namespace retrace
