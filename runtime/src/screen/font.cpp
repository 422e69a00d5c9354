#include "screen/font.hpp"

#include <retrace/emu/fonts.hpp>

#include "core/runtime.hpp"

namespace qb::detail {
namespace {

retrace::FarAddress glyph_address(const Mode& mode, int glyph) {
  if (mode.is_cga() && glyph >= 128) return machine().vector(0x1F) + (glyph - 128) * mode.cell_height;
  return machine().vector(0x43) + glyph * mode.cell_height;
}

bool uses_rom_font(const Mode& mode) {
  const retrace::FarAddress rom = retrace::rom_font_address(mode.cell_height);
  return glyph_address(mode, 0) == rom &&
         (!mode.is_cga() || glyph_address(mode, 128) == rom + 128 * mode.cell_height);
}

}  // namespace

const std::uint8_t* Font::glyphs_for(const Mode& mode, std::string_view text) {
  if (uses_rom_font(mode)) return retrace::rom_font(mode.cell_height).data();
  for (const char glyph : text) fetch(mode, static_cast<std::uint8_t>(glyph));
  return fetched_.data();
}

const std::uint8_t* Font::all_glyphs(const Mode& mode) {
  if (uses_rom_font(mode)) return retrace::rom_font(mode.cell_height).data();
  for (int glyph = 0; glyph < 256; ++glyph) fetch(mode, glyph);
  return fetched_.data();
}

void Font::fetch(const Mode& mode, int glyph) {
  const retrace::FarAddress start = glyph_address(mode, glyph);
  for (int line = 0; line < mode.cell_height; ++line) {
    fetched_[glyph * mode.cell_height + line] = machine().peek((start + line).linear());
  }
}

}  // namespace qb::detail
