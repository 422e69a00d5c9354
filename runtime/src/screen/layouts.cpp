#include "screen/layouts.hpp"

#include "core/runtime.hpp"

namespace qb::detail {

Unchained::Byte::Byte(const std::uint32_t* row, int column)
    : address_(0xA0000 + static_cast<std::uint16_t>((row - machine().video_memory().data()) * 4 + column)) {}

Unchained::Byte::operator Cell() const { return machine().peek(address_); }

Unchained::Byte& Unchained::Byte::operator=(Cell value) {
  machine().poke(address_, value);
  return *this;
}

}  // namespace qb::detail
