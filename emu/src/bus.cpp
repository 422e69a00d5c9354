// Which device answers at which port and address.
#include <fmt/format.h>

#include <retrace/emu/fonts.hpp>
#include <retrace/emu/machine.hpp>

namespace retrace {
namespace {

constexpr std::uint32_t address_lines = 0xFFFFF;
constexpr std::uint32_t video_start = 0xA0000;
constexpr std::uint32_t rom_start = 0xC0000;
constexpr std::uint32_t rom_font_address = 0xFFA6E;  // the first 128 glyphs of 8x8, in every PC's BIOS
constexpr std::uint32_t model_byte_address = 0xFFFFE;
constexpr std::uint8_t model_at = 0xFC;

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

std::uint8_t Machine::peek(std::uint32_t address) {
  address &= address_lines;
  if (address >= video_start && address < rom_start) return card_.read(address);
  if (address == BiosData::address + BiosData::ticks) rest({Rest::timer});
  if (address - BiosData::address < BiosData::size) return bios_data_.byte(static_cast<int>(address));
  if (address - rom_font_address < 128 * 8) return rom_font(8)[address - rom_font_address];
  if (address == model_byte_address) return model_at;
  warn_of_address(address);
  return address < ram_.size() ? ram_[address] : 0;
}

void Machine::poke(std::uint32_t address, std::uint8_t value) {
  address &= address_lines;
  if (address >= video_start && address < rom_start) return card_.write(now(), address, value);
  if (address == BiosData::address + BiosData::shift_flags) keyboard_.leave_locks_to_program();
  if (address - BiosData::address < BiosData::size)
    return bios_data_.set_byte(static_cast<int>(address), value);
  warn_of_address(address);
  if (address >= video_start) return;
  ram_.resize(video_start);
  ram_[address] = value;
}

// Once for each 64 KB, since a program that strays there usually does so in a loop.
void Machine::warn_of_address(std::uint32_t address) {
  const std::uint32_t region = 1U << (address >> 16);
  if ((regions_warned_of_ & region) != 0) return;
  regions_warned_of_ |= region;
  warn_once(fmt::format("nothing is emulated at address {:05X}h; it acts as {}", address,
                        address < video_start ? "spare memory" : "empty ROM"));
}

void Machine::warn_of_port(std::uint16_t port) {
  warn_once(fmt::format("nothing is emulated at port {:X}h{}; reads give 255 and writes are ignored", port,
                        Dac::decodes(port) ? " (the DAC needs --adapter vga)" : ""));
}

}  // namespace retrace
