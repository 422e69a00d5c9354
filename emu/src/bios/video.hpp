// INT 10h. It goes by the BIOS's data, and leaves BASIC's idea of the mode and the cursor alone.
#pragma once

#include <retrace/emu/video_page.hpp>

#include <retrace/emu/bios.hpp>

namespace retrace::bios {

void serve_video(Call& call);

// video_text.cpp
void read_character(Call& call);
void write_character(const Call& call);
void write_string(const Call& call);

// video_colours.cpp
void set_cga_colours(const Call& call);
void serve_palette(Call& call);

// video_fonts.cpp
void serve_fonts(Call& call);
void set_cursor_lines(int first, int last);

inline bool in_cga_graphics() { return video_mode() >= 4 && video_mode() <= 6; }
inline bool has_vga() { return machine().adapter() == Adapter::vga; }

}  // namespace retrace::bios
