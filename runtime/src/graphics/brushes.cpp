#include "graphics/brushes.hpp"

namespace qb::detail {

using retrace::GraphicsController;
using retrace::Sequencer;

Brush<Planar> brush_through_card(const retrace::Registers& registers, std::uint32_t pixels) {
  const Brush<Planar> copy_and_or_xor[] = {
      {Planar::all, pixels}, {~pixels, 0}, {pixels, pixels}, {0, pixels}};
  const Brush<Planar> brush = copy_and_or_xor[registers.graphics[GraphicsController::data_rotate] >> 3 & 3];
  const std::uint32_t planes = retrace::plane_mask(registers.sequencer[Sequencer::map_mask]);
  return {brush.clears & planes, brush.flips & planes};
}

}  // namespace qb::detail
