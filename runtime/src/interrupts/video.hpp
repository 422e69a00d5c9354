// INT 10h. It goes by the BIOS's data, and leaves BASIC's idea of the mode and the cursor alone.
#pragma once

#include <retrace/emu/video_page.hpp>

#include "interrupts/call.hpp"

namespace qb::detail::services {

void serve_video(Call& call);

// video_text.cpp
void read_character(Call& call);
void write_character(const Call& call);
void write_string(const Call& call);
void scroll_window(const Call& call);
/// On the page that is shown. Without `sets_attribute`, only pixels take the colour.
void teletype(std::string_view text, int colour, bool sets_attribute = false);

// video_colours.cpp
void set_cga_colours(const Call& call);
void serve_palette(Call& call);

// video_fonts.cpp
void serve_fonts(Call& call);
void set_cursor_lines(int first, int last);

inline int video_mode() { return machine().bios_data().byte(BiosData::video_mode); }
inline int shown_page() { return machine().bios_data().byte(BiosData::visible_page); }
inline bool in_cga_graphics() { return video_mode() >= 4 && video_mode() <= 6; }
inline bool has_vga() { return machine().adapter() == retrace::Adapter::vga; }

}  // namespace qb::detail::services
