// The few bytes of ROM that programs look at. It holds no code: a service runs when the CPU reaches its
// entry.
#pragma once

#include <optional>
#include <retrace/emu/x86.hpp>

namespace retrace {

inline constexpr std::uint8_t tick_interrupt = 8, key_interrupt = 9, user_tick_interrupt = 0x1C,
                              mouse_interrupt = 0x33;

std::optional<std::uint8_t> rom_byte(std::uint32_t address);

// Where the vector leads at boot.
FarAddress entry_of_service(std::uint8_t number);
// The service whose entry this is.
std::optional<std::uint8_t> service_at(std::uint32_t address);

// Microsoft's mouse driver has a second entry two bytes after the first, for BASIC to call.
inline FarAddress mouse_entry_for_basic() { return entry_of_service(mouse_interrupt) + 2; }

// The return address that machine code is given. Reaching it ends the call.
inline constexpr FarAddress return_entry{0xF000, 0x1400};

}  // namespace retrace
