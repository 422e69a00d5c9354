// What the screen and drawing statements cost: cycles as DOSBox counts them, and nanoseconds on the bus.
//
// Each statement was timed in QBasic by the PIT at 5,000 and at 50,000 cycles a millisecond; the part that
// did not shrink is the bus. It is the port writes of the 16-colour modes, so the other modes have next to
// none. DOSBox copies memory almost for free, so PCOPY and text have the costs of a real ISA card instead.
#pragma once

#include <cstdint>

#include "screen/mode.hpp"

namespace qb::detail {

struct Cost {
  std::int64_t cycles = 0;
  std::int64_t bus_ns = 0;

  constexpr Cost operator+(Cost other) const { return {cycles + other.cycles, bus_ns + other.bus_ns}; }
  constexpr Cost operator*(std::int64_t times) const { return {cycles * times, bus_ns * times}; }
  constexpr Cost operator/(std::int64_t parts) const { return {cycles / parts, bus_ns / parts}; }
};

namespace screen_cost {

inline constexpr Cost bus_access{0, 200};

inline constexpr int screen = 313;
inline constexpr Cost change_page{285, 8700};
inline constexpr Cost set_mode{4500, 400'000};
inline constexpr int width = 115;
inline constexpr int pcopy = 380;
inline constexpr Cost pcopy_address = Cost{1, 0} + bus_access * 2;
inline constexpr int cls = 500;
inline constexpr int color = 180;
inline constexpr int color_in_text = 254;
inline constexpr int palette = 100;
inline constexpr Cost palette_entry{85, 3100};
inline constexpr Cost palette_default_entry{0, 1600};

inline constexpr Cost glyph{150, 0};
inline constexpr Cost glyph_line = Cost{10, 0} + bus_access;  // the bus once for each cell of the line

inline constexpr int real_coordinate = 410;
inline constexpr int world_coordinate = 1166;
inline constexpr int whole_to_world = 192;
inline constexpr int pen_position = 368;
inline constexpr int pmap = 1233;
inline constexpr int view = 11377;
inline constexpr int window = 8345;

inline constexpr int pset = 236;
inline constexpr int line = 240;
inline constexpr int line_start = 144;
inline constexpr int line_clip = 200;  // for each edge that cuts a line
inline constexpr int circle = 1680;
inline constexpr int circle_round = 238;  // of eight points
inline constexpr int circle_aspect = 3760;
inline constexpr int circle_aspect_round = 119;
inline constexpr int circle_angle = 10400;
inline constexpr int circle_arc_round = 70;
inline constexpr int paint = 800;
inline constexpr int get = 640;
inline constexpr int put = 390;

inline constexpr int draw = 194;
inline constexpr int draw_letter = 150;
inline constexpr int draw_number = 60;
inline constexpr int draw_turn = 14700;
inline constexpr int draw_turned_move = 2660;

/// The costs that depend on the format.
struct Drawing {
  Cost pset;   // if the point is visible
  Cost point;  // all of POINT(x, y)
  Cost segment;
  Cost level_segment;  // on top, whatever its length
  Cost upright_pixel;
  Cost slanted_pixel;
  Cost new_mask;  // whenever a line changes its bit mask
  Cost circle_pixel;
  Cost narrow_box_row, box_row;  // within one cell, or not
  Cost box_cell;
  Cost cls, cls_row;
  Cost paint_run, paint_cell, tile_run;
  Cost get, get_row, get_cell;
  Cost put_row, put_cell, put_copied_cell;
};

// clang-format off
inline constexpr Drawing planar{
    .pset = {48, 5100}, .point = {235, 15200},
    .segment = {176, 12900}, .level_segment = {42, 700},
    .upright_pixel = {6, 0}, .slanted_pixel = {11, 0}, .new_mask = {0, 730},
    .circle_pixel = {19, 730},
    .narrow_box_row = {75, 12900}, .box_row = {108, 14400}, .box_cell = {1, 0},
    .cls = {4800, 850'000}, .cls_row = {85, 12'600},
    .paint_run = {680, 36000}, .paint_cell = {9, 0}, .tile_run = {660, 75000},
    .get = {30, 10000}, .get_row = {96, 5800}, .get_cell = {36, 0},
    .put_row = {279, 34900}, .put_cell = {48, 0}, .put_copied_cell = {48, 0}};

inline constexpr Drawing packed{
    .pset = {42, 0}, .point = {172, 0},
    .segment = {132, 0}, .level_segment = {36, 0},
    .upright_pixel = {10, 0}, .slanted_pixel = {15, 0}, .new_mask = {},
    .circle_pixel = {24, 0},
    .narrow_box_row = {30, 0}, .box_row = {67, 0}, .box_cell = {},
    .cls = {5600, 0}, .cls_row = {32, 0},
    .paint_run = {380, 0}, .paint_cell = {17, 0}, .tile_run = {30, 0},
    .get = {}, .get_row = {40, 0}, .get_cell = {9, 0},
    .put_row = {54, 0}, .put_cell = {11, 0}, .put_copied_cell = {12, 0}};

inline constexpr Drawing eight_bit{
    .pset = {21, 0}, .point = {145, 0},
    .segment = {112, 0}, .level_segment = {27, 0},
    .upright_pixel = {5, 0}, .slanted_pixel = {9, 0}, .new_mask = {},
    .circle_pixel = {9, 0},
    .narrow_box_row = {20, 0}, .box_row = {21, 0}, .box_cell = {},
    .cls = {5800, 0}, .cls_row = {21, 0},
    .paint_run = {250, 0}, .paint_cell = {10, 0}, .tile_run = {},
    .get = {}, .get_row = {46, 0}, .get_cell = {},
    .put_row = {48, 0}, .put_cell = {7, 0}, .put_copied_cell = {}};
// clang-format on

constexpr const Drawing& of(Format format) {
  if (format == Format::planar || format == Format::monochrome) return planar;
  return format == Format::eight_bit || format == Format::on_bus ? eight_bit : packed;
}

}  // namespace screen_cost
}  // namespace qb::detail
