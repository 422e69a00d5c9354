// The BIOS's services, and the mouse driver's. They follow IBM's AT BIOS listing. Each takes time, may wait,
// and may throw Stop.
#pragma once

#include <functional>
#include <retrace/emu/call.hpp>

namespace retrace::bios {

/// Takes a byte for the printer, and tells whether it was printed.
using Printer = std::function<bool(char)>;

/// Answers any interrupt. One that the BIOS does not know gets a warning.
void serve(Call& call, const Printer& printer);
/// Answers as for a device that is not there, with a warning that names it.
void refuse_device(Call& call, std::string_view device);

// These are what DOS builds its console on.

bool key_is_waiting();
Keystroke read_key();
/// Writes at the cursor of the page that is shown. Without `sets_attribute`, only pixels take the colour.
void teletype(std::string_view text, int colour, bool sets_attribute = false);
/// Functions 06h and 07h of INT 10h.
void scroll_window(const Call& call);

inline int video_mode() { return machine().bios_data().byte(BiosData::video_mode); }
inline int shown_page() { return machine().bios_data().byte(BiosData::visible_page); }

}  // namespace retrace::bios
