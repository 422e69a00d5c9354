// What answers at which address.
#include <fmt/format.h>

#include <retrace/emu/machine.hpp>

#include "rom.hpp"

namespace retrace {
namespace {

constexpr std::uint32_t address_lines = 0xFFFFF;
constexpr std::uint32_t video_start = 0xA0000;
constexpr std::uint32_t rom_start = 0xC0000;

}  // namespace

std::uint8_t Machine::peek(std::uint32_t address) {
  address &= address_lines;
  if (address < vectors_.size()) return vectors_[address];
  if (address == BiosData::address + BiosData::ticks) observers_.rest({Rest::timer});
  if (address - BiosData::address < BiosData::size) return bios_data_.byte(static_cast<int>(address));
  if (address >= video_start && address < rom_start) return card_.read(address);
  const auto byte = address >= rom_start    ? rom_byte(address)
                    : variables_ != nullptr ? variables_->read(address)
                                            : std::nullopt;
  if (byte) return *byte;
  warn_of_address(address);
  return address < ram_.size() ? ram_[address] : 0;
}

void Machine::poke(std::uint32_t address, std::uint8_t value) {
  address &= address_lines;
  if (address < vectors_.size()) {
    vectors_[address] = value;
    return;
  }
  if (address >= video_start && address < rom_start) return card_.write(now(), address, value);
  if (address == BiosData::address + BiosData::shift_flags) keyboard_.leave_locks_to_program();
  if (address - BiosData::address < BiosData::size)
    return bios_data_.set_byte(static_cast<int>(address), value);
  if (variables_ != nullptr && variables_->write(address, value)) return;
  warn_of_address(address);
  if (address >= video_start) return;
  ram_.resize(video_start);
  ram_[address] = value;
}

Stretch Machine::stretch_at(std::uint32_t address) {
  constexpr std::uint32_t dos_start = first_dos_segment * 16, dos_size = end_dos_segment * 16 - dos_start;
  if (address - dos_start >= dos_size)
    return variables_ != nullptr ? variables_->stretch_at(address) : Stretch{};
  ram_.resize(video_start);
  return {dos_start, dos_size, &ram_[dos_start]};
}

FarAddress Machine::vector(std::uint8_t number) const {
  const auto word = [&](int at) {
    return static_cast<std::uint16_t>(vectors_[4 * number + at] | vectors_[4 * number + at + 1] << 8);
  };
  return {word(2), word(0)};
}

void Machine::set_vector(std::uint8_t number, FarAddress handler) {
  const std::uint32_t pointer = std::uint32_t{handler.segment} << 16 | handler.offset;
  for (int at = 0; at < 4; ++at) vectors_[4 * number + at] = static_cast<std::uint8_t>(pointer >> 8 * at);
}

// Once for each 64 KB, since a program that strays there usually does so in a loop.
void Machine::warn_of_address(std::uint32_t address) {
  if (address >= first_dos_segment * 16U && address < end_dos_segment * 16U) return;
  const std::uint32_t region = 1U << (address >> 16);
  if ((regions_warned_of_ & region) != 0) return;
  regions_warned_of_ |= region;
  warn_once(fmt::format("nothing is emulated at address {:05X}h; it acts as {}", address,
                        address < video_start ? "spare memory" : "empty ROM"));
}

}  // namespace retrace
