#include "rom.hpp"

#include <retrace/emu/fonts.hpp>
#include <string_view>

namespace retrace {
namespace {

constexpr FarAddress first_entry{0xF000, 0x1000};
constexpr std::uint32_t entry_size = 4;
constexpr std::uint8_t no_operation =
    0x90;  // programs take an IRET at an entry to mean that nothing is there

constexpr std::uint32_t half_font_address = 0xFFA6E;  // the first 128 glyphs of 8x8, in every PC's BIOS

struct RomText {
  std::uint32_t address;
  std::string_view bytes;
};

constexpr RomText rom_texts[] = {{0xC0000, "\x55\xAA"},  // the mark of a card's ROM
                                 {0xFFFF5, "01/01/92"},  // the BIOS's date
                                 {0xFFFFE, "\xFC"}};     // the model: an AT

}  // namespace

std::optional<std::uint8_t> rom_byte(std::uint32_t address) {
  for (const int height : {8, 14, 16}) {
    const std::uint32_t offset = address - rom_font_address(height).linear();
    if (offset < rom_font(height).size()) return rom_font(height)[offset];
  }
  if (address - half_font_address < 128 * 8) return rom_font(8)[address - half_font_address];
  if (address - first_entry.linear() < 256 * entry_size) return no_operation;
  for (const auto& [start, bytes] : rom_texts) {
    if (address - start < bytes.size()) return bytes[address - start];
  }
  return std::nullopt;
}

FarAddress entry_of_service(std::uint8_t number) {
  return {first_entry.segment, static_cast<std::uint16_t>(first_entry.offset + number * entry_size)};
}

std::optional<std::uint8_t> service_at(std::uint32_t address) {
  const std::uint32_t offset = address - first_entry.linear();
  if (offset >= 256 * entry_size) return std::nullopt;
  return offset / entry_size;
}

}  // namespace retrace
