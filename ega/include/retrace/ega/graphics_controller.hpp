// The graphics controller, ports 3CEh and 3CFh: the path between the CPU's byte and the four planes.
//
//   CPU byte -> rotate -> set/reset -> AND, OR, XOR -> bit mask -> planes
//                                          ^              ^
//                                          +-- latches ---+   (filled by every read)
//
// Follows chapters 24 to 28 of Michael Abrash's Graphics Programming Black Book.
#pragma once

#include <cstdint>
#include <optional>
#include <retrace/ega/adapter.hpp>
#include <retrace/ega/register_file.hpp>

namespace retrace {

class GraphicsController : public RegisterFile<9> {
 public:
  enum Register {
    set_reset,
    enable_set_reset,
    colour_compare,
    data_rotate,
    read_map_select,
    mode,
    miscellaneous,
    colour_dont_care,
    bit_mask
  };

  explicit GraphicsController(Adapter adapter) : adapter_(adapter) {}

  // Where a 20-bit address falls in the card's window, if it does.
  std::optional<std::uint32_t> window_offset(std::uint32_t address) const;

  // Latches a word of memory, and gives the byte that the CPU sees.
  std::uint8_t cpu_read(std::uint32_t word, unsigned plane);
  // The word that a CPU write offers to the planes.
  std::uint32_t cpu_write(std::uint8_t byte) const;

  bool two_bit_pixels() const { return bit(mode, 5); }
  bool eight_bit_pixels() const { return adapter_ == Adapter::vga && bit(mode, 6); }

 private:
  std::uint32_t combine_with_latches(std::uint32_t data, std::uint8_t mask) const;

  Adapter adapter_;
  std::uint32_t latches_ = 0;
};

}  // namespace retrace
