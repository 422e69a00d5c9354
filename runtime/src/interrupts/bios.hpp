// The BIOS's services other than video. Follows IBM's AT BIOS listing.
#pragma once

#include "interrupts/call.hpp"

namespace qb::detail::services {

void serve_system(Call& call);    // INT 15h
void serve_keyboard(Call& call);  // INT 16h
void serve_printer(Call& call);   // INT 17h
void serve_clock(Call& call);     // INT 1Ah

/// These take no notice of KEY's texts.
bool key_is_waiting();
retrace::Keystroke read_key();

}  // namespace qb::detail::services
