#include <bit>
#include <retrace/ega/graphics_controller.hpp>
#include <retrace/ega/video_memory.hpp>

namespace retrace {

std::optional<std::uint32_t> GraphicsController::window_offset(std::uint32_t address) const {
  struct Window {
    std::uint32_t start, size;
  };
  static constexpr std::array<Window, 4> windows{
      {{0xA0000, 0x20000}, {0xA0000, 0x10000}, {0xB0000, 0x8000}, {0xB8000, 0x8000}}};
  const Window window = windows[(*this)[miscellaneous] >> 2 & 3];
  if (address - window.start >= window.size) return std::nullopt;
  return address - window.start;
}

std::uint8_t GraphicsController::cpu_read(std::uint32_t word, unsigned plane) {
  latches_ = word;
  if (!bit(mode, 3)) return plane_of(word, plane);
  const std::uint32_t wrong =
      (word ^ plane_mask((*this)[colour_compare])) & plane_mask((*this)[colour_dont_care]);
  return static_cast<std::uint8_t>(~(wrong | wrong >> 8 | wrong >> 16 | wrong >> 24));
}

std::uint32_t GraphicsController::cpu_write(std::uint8_t byte) const {
  const std::uint8_t rotated = std::rotr(byte, (*this)[data_rotate] & 7);
  const std::uint32_t colour = plane_mask((*this)[set_reset]);
  const int write_mode = (*this)[mode] & 3;
  if (write_mode == 0) {
    const std::uint32_t forced = plane_mask((*this)[enable_set_reset]);
    return combine_with_latches((colour & forced) | (in_all_planes(rotated) & ~forced), (*this)[bit_mask]);
  }
  if (write_mode == 1) return latches_;
  // The EGA has no mode 3; that it acts as mode 2 is a guess.
  if (write_mode == 2 || adapter_ == Adapter::ega)
    return combine_with_latches(plane_mask(byte), (*this)[bit_mask]);
  return combine_with_latches(colour, rotated & (*this)[bit_mask]);
}

std::uint32_t GraphicsController::combine_with_latches(std::uint32_t data, std::uint8_t mask) const {
  switch ((*this)[data_rotate] >> 3 & 3) {
    case 1: data &= latches_; break;
    case 2: data |= latches_; break;
    case 3: data ^= latches_; break;
    default: break;
  }
  return (data & in_all_planes(mask)) | (latches_ & ~in_all_planes(mask));
}

}  // namespace retrace
