#include <algorithm>
#include <array>
#include <bit>
#include <retrace/ega/scan_out.hpp>
#include <utility>

#include "shift_registers.hpp"

namespace retrace {
namespace {

constexpr int not_decoded = -1;

const std::shared_ptr<const Palette>& darkness() {
  static const auto palette = std::make_shared<const Palette>();
  return palette;
}

bool second_blink_phase(std::int64_t frame_number) { return (frame_number & 16) != 0; }

// The words that the CRTC's address reaches before it wraps.
unsigned words_in_reach(const Crtc& crtc) { return crtc.doubleword() ? 0x4000 : 0x10000; }

int panning(const Registers& registers, const Geometry& geometry) {
  const int value = registers.attributes[AttributeController::pel_panning] & 15;
  if (geometry.pixels_per_character == 9) return value >= 8 ? 0 : value + 1;
  return (value & 7) * geometry.pixels_per_character / 8;
}

}  // namespace

void ScanOut::begin_frame(const Registers& registers, std::int64_t number, Time start,
                          std::uint16_t start_address) {
  const Geometry geometry = registers.geometry();
  frame_.changed = geometry != geometry_;
  if (frame_.changed) {
    geometry_ = geometry;
    frame_.width = geometry.width();
    frame_.height = geometry.height;
    frame_.pixels.assign(frame_.width * frame_.height, 0);
    frame_.palettes.assign(frame_.height, darkness());
    words_.resize(geometry.characters + 1);
    words_shown_.resize(words_.size() * frame_.height);
    text_fetched_.resize(words_shown_.size());
    pans_shown_.assign(frame_.height, not_decoded);
    panned_pixels_.resize(words_.size() * geometry.pixels_per_character);
  }
  const bool may_blink = geometry.format == PixelFormat::text || registers.attributes.blinking();
  const bool blinks = may_blink && number / 8 != frame_.number / 8;
  if (blinks) palette_stale_ = true;
  const bool looks_new = frame_.changed || blinks || start_address != frame_.start_address;
  stale_frames_ = std::max(stale_frames_ - 1, looks_new ? 1 : 0);
  frame_.number = number;
  frame_.start = start;
  frame_.period = registers.timing().frame();
  frame_.start_address = row_address_ = start_address;
  row_ = 0;
  row_scan_ = registers.crtc[Crtc::preset_row_scan] & 31;
  below_split_ = false;
}

const Frame& ScanOut::scan_whole(const Registers& registers, const VideoMemory& memory,
                                 std::optional<std::uint16_t> start_address, std::int64_t number) {
  memory_or_registers_changed();
  palette_changed();
  begin_frame(registers, number, {}, start_address.value_or(registers.crtc.start_address()));
  draw_until(registers.timing().lines, registers, memory);
  return frame_;
}

void ScanOut::draw_until(int line, const Registers& registers, const VideoMemory& memory) {
  const int end = std::min((line + geometry_.lines_per_pixel - 1) / geometry_.lines_per_pixel, frame_.height);
  if (row_ >= end) return;
  // After a change of mode, the monitor has lost the picture until the next frame.
  if (registers.geometry() != geometry_) {
    for (; row_ < end; ++row_) set_row_palette(darkness());
    return;
  }
  if (palette_stale_) refresh_palette(registers);
  for (; row_ < end; ++row_) {
    const Source source = source_of_next_row(registers);
    if (stale_frames_ == 0) continue;
    geometry_.format == PixelFormat::text ? fetch_text(source, registers, memory)
                                          : fetch_graphics(source, registers, memory);
    decode_if_changed(source.pan);
    set_row_palette(palette_);
  }
}

std::span<const std::uint32_t> ScanOut::fetched(int row) const {
  const auto& words = geometry_.format == PixelFormat::text ? text_fetched_ : words_shown_;
  return std::span(words).subspan(row * words_.size(), geometry_.characters);
}

std::vector<std::uint16_t> ScanOut::row_addresses(const Registers& registers) {
  ScanOut walker;
  walker.geometry_ = registers.geometry();
  walker.row_address_ = registers.crtc.start_address();
  std::vector<std::uint16_t> addresses(walker.geometry_.height);
  for (std::uint16_t& address : addresses) {
    address = walker.source_of_next_row(registers).address;
    ++walker.row_;
  }
  return addresses;
}

ScanOut::Source ScanOut::source_of_next_row(const Registers& registers) {
  const Crtc& crtc = registers.crtc;
  if (!below_split_ && (row_ + 1) * geometry_.lines_per_pixel - 1 > crtc.split_line()) {
    below_split_ = true;
    row_address_ = 0;
    row_scan_ = 0;
  }
  const int bank = crtc.odd_line_bank();
  const bool pinned = below_split_ && registers.vga() && registers.attributes.split_stops_panning();
  const unsigned address = (row_address_ + (pinned ? 0 : crtc.byte_panning())) & (words_in_reach(crtc) - 1);
  const Source source{static_cast<std::uint16_t>((address & ~bank) | (row_scan_ & 1) * bank), row_scan_,
                      pinned ? 0 : panning(registers, geometry_)};
  row_scan_ += crtc.double_scan() ? 1 : geometry_.lines_per_pixel;
  if (row_scan_ >= crtc.lines_per_row()) {
    row_scan_ = 0;
    row_address_ = static_cast<std::uint16_t>(row_address_ + crtc.words_per_row());
  }
  return source;
}

// Glyph, blink and cursor are resolved here, so that equal words always mean equal pixels.
void ScanOut::fetch_text(Source source, const Registers& registers, const VideoMemory& memory) {
  const AttributeController& attributes = registers.attributes;
  const std::uint32_t blink_bit = attributes.blinking() ? 0x8000 : 0;
  const std::uint32_t hidden = second_blink_phase(frame_.number) ? blink_bit : 0;
  const bool joins = attributes.line_graphics() && geometry_.pixels_per_character == 9;
  const auto font_for = [&](unsigned attribute) {
    return &memory[registers.sequencer.font_address(attribute, registers.vga()) + source.row_scan];
  };
  const std::array fonts{font_for(0), font_for(8)};

  fetch_graphics(source, registers, memory);
  std::ranges::copy(words_, &text_fetched_[row_ * words_.size()]);
  for (std::uint32_t& cell : words_) {
    const unsigned character = plane_of(cell, 0);
    const std::uint32_t* font = fonts[plane_of(cell, 1) >> 3 & 1];
    unsigned dots = (cell & hidden) != 0 ? 0 : plane_of(font[character * 32], 2) << 1;
    if (joins && character >> 5 == 6) dots |= dots >> 1 & 1;  // C0h to DFh touch their neighbour
    cell = text_cell(dots, plane_of(cell & ~blink_bit, 1));
  }

  const auto cursor_column = static_cast<std::uint16_t>(registers.crtc.cursor_address() - source.address);
  const bool cursor_lit = (frame_.number & 8) == 0 && registers.crtc.cursor_covers(source.row_scan);
  if (cursor_lit && cursor_column < words_.size()) words_[cursor_column] |= text_cell(0x1FF, 0);
}

void ScanOut::fetch_graphics(Source source, const Registers& registers, const VideoMemory& memory) {
  const std::size_t reach = words_in_reach(registers.crtc);
  if (registers.crtc.doubleword() != registers.chained()) {
    // A program that has set only some of Mode X's registers gives the CRTC and the CPU different layouts.
    for (std::size_t address = source.address; std::uint32_t & word : words_) {
      word = memory[std::rotl(static_cast<std::uint16_t>(address++ % reach), registers.chained() ? -2 : 2)];
    }
    return;
  }
  const std::size_t before_wrap = std::min(words_.size(), reach - source.address);
  const auto rest = std::copy_n(&memory[source.address], before_wrap, words_.begin());
  std::copy_n(memory.begin(), words_.size() - before_wrap, rest);
}

void ScanOut::decode_if_changed(int pan) {
  const std::span<const std::uint32_t> words(words_.data(), words_.size() - (pan == 0 ? 1 : 0));
  std::uint32_t* shown = &words_shown_[row_ * words_.size()];
  if (std::exchange(pans_shown_[row_], pan) == pan && std::equal(words.begin(), words.end(), shown)) return;
  std::copy(words.begin(), words.end(), shown);

  std::uint8_t* pixels = &frame_.pixels[row_ * frame_.width];
  shift_out(geometry_, words, pan == 0 ? pixels : panned_pixels_.data());
  if (pan != 0) std::copy_n(&panned_pixels_[pan], frame_.width, pixels);
  frame_.changed = true;
  ++rows_decoded_;
}

void ScanOut::refresh_palette(const Registers& registers) {
  palette_stale_ = false;
  const Palette colours = registers.palette(second_blink_phase(frame_.number));
  if (!palette_ || *palette_ != colours) palette_ = std::make_shared<const Palette>(colours);
}

void ScanOut::set_row_palette(const std::shared_ptr<const Palette>& palette) {
  if (frame_.palettes[row_] == palette) return;
  frame_.palettes[row_] = palette;
  frame_.changed = true;
}

}  // namespace retrace
