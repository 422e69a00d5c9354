#include "screen/write_path.hpp"

#include <algorithm>
#include <array>

namespace qb::detail {
namespace {

using Graphics = retrace::GraphicsController;
using retrace::Sequencer;

constexpr std::uint16_t sequencer_port = 0x3C4, graphics_port = 0x3CE;
constexpr std::uint8_t all_planes = 15, all_bits = 0xFF;

struct GraphicsSetting {
  std::uint8_t index;
  std::uint8_t value;
};

constexpr auto standard_settings = std::to_array<GraphicsSetting>({{Graphics::enable_set_reset, 0},
                                                                   {Graphics::colour_compare, 0},
                                                                   {Graphics::data_rotate, 0},
                                                                   {Graphics::colour_dont_care, all_planes},
                                                                   {Graphics::bit_mask, all_bits}});

bool has_all_planes_selected(const Sequencer& sequencer) {
  return sequencer.selected() == Sequencer::map_mask && sequencer.read() == all_planes;
}

}  // namespace

void WritePath::set_mode(const Mode& mode) {
  planar_ = mode.is_planar();
  planar_to_bios_ = planar_ || mode.number == 11;
  after_text();
}

void WritePath::after_reading(std::uint8_t plane) const {
  if (!planar_) return;
  set_graphics(Graphics::read_map_select, plane);
  after_stroke();
}

void WritePath::after_pset() const {
  if (!planar_) return;
  set_graphics(Graphics::bit_mask, all_bits);
  finish_with_graphics(Graphics::mode, 0);
  const retrace::Registers& registers = card_.registers();
  const auto holds = [&](GraphicsSetting each) { return registers.graphics[each.index] == each.value; };
  if (has_all_planes_selected(registers.sequencer) && std::ranges::all_of(standard_settings, holds))
    standard_at_ = card_.write_path_changes();
}

void WritePath::after_pcopy() const {
  if (planar_) finish_with_graphics(Graphics::mode, 0);
}

void WritePath::after_text() const {
  if (!planar_to_bios_) return;
  enable_all_planes();
  set_graphics(Graphics::set_reset, 0);
  set_graphics(Graphics::bit_mask, all_bits);
  finish_with_graphics(Graphics::enable_set_reset, 0);
}

void WritePath::make_standard() const {
  enable_all_planes();
  for (const auto [index, value] : standard_settings) set_graphics(index, value);
  finish_with_graphics(Graphics::mode, 0);
  standard_at_ = card_.write_path_changes();
}

// These write only what differs, since each write has the card catch up with the beam.

void WritePath::set_graphics(std::uint8_t index, std::uint8_t value) const {
  if (card_.registers().graphics[index] != value) finish_with_graphics(index, value);
}

void WritePath::finish_with_graphics(std::uint8_t index, std::uint8_t value) const {
  const Graphics& graphics = card_.registers().graphics;
  if (graphics.selected() != index) machine_.out(graphics_port, index);
  if (graphics[index] != value) machine_.out(graphics_port + 1, value);
}

void WritePath::enable_all_planes() const {
  if (has_all_planes_selected(card_.registers().sequencer)) return;
  machine_.out(sequencer_port, Sequencer::map_mask);
  machine_.out(sequencer_port + 1, all_planes);
}

}  // namespace qb::detail
