#include "screen/layouts.hpp"

#include "core/state.hpp"

namespace qb::detail {

OnBus::Byte::Byte(const std::uint32_t* row, int column)
    : address_(screen().segment * 16U +
               static_cast<std::uint16_t>((row - machine().video_memory().data()) * 4 + column)) {}

OnBus::Byte::operator Cell() const { return machine().peek(address_); }

OnBus::Byte& OnBus::Byte::operator=(Cell value) {
  machine().poke(address_, value);
  return *this;
}

}  // namespace qb::detail
