#include "graphics/brushes.hpp"

namespace qb::detail {
namespace {

using retrace::GraphicsController;
using retrace::Sequencer;

void write_register(std::uint16_t index_port, std::uint8_t index, std::uint8_t value) {
  machine().out(index_port, index);
  machine().out(index_port + 1, value);
}

}  // namespace

void reset_write_path(const Screen& screen) {
  struct Setting {
    GraphicsController::Register index;
    std::uint8_t value;
  };
  static constexpr Setting settings[] = {
      {GraphicsController::enable_set_reset, 0},  {GraphicsController::colour_compare, 0},
      {GraphicsController::data_rotate, 0},       {GraphicsController::mode, 0},
      {GraphicsController::colour_dont_care, 15}, {GraphicsController::bit_mask, 0xFF}};

  if (!screen.mode().is_planar()) return;
  const retrace::Registers& registers = screen.registers();
  if (registers.sequencer[Sequencer::map_mask] != 15) write_register(0x3C4, Sequencer::map_mask, 15);
  for (const auto [index, value] : settings) {
    if (registers.graphics[index] != value) write_register(0x3CE, static_cast<std::uint8_t>(index), value);
  }
}

void finish_with_plane(const Screen& screen, std::uint8_t plane) {
  if (!screen.mode().is_planar()) return;
  reset_write_path(screen);
  if (screen.registers().graphics[GraphicsController::read_map_select] != plane) {
    write_register(0x3CE, GraphicsController::read_map_select, plane);
  }
}

Brush<Planar> brush_through_card(const retrace::Registers& registers, std::uint32_t pixels) {
  const Brush<Planar> copy_and_or_xor[] = {
      {Planar::all, pixels}, {~pixels, 0}, {pixels, pixels}, {0, pixels}};
  const Brush<Planar> brush = copy_and_or_xor[registers.graphics[GraphicsController::data_rotate] >> 3 & 3];
  const std::uint32_t planes = retrace::plane_mask(registers.sequencer[Sequencer::map_mask]);
  return {brush.clears & planes, brush.flips & planes};
}

}  // namespace qb::detail
