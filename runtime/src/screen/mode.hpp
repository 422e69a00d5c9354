// The screen modes, and the sizes of text that each can show.
#pragma once

#include <optional>
#include <retrace/ega/adapter.hpp>

namespace qb::detail {

/// How pixels lie in video memory; layouts.hpp has the details.
enum class Format { text, planar, one_bit, two_bit, eight_bit, monochrome, on_bus };

struct Mode {
  int number;  // as in SCREEN
  int bios_number;
  Format format;
  int width, height;  // in pixels; 0 in SCREEN 0
  int colours;        // that can be on the screen at once
  int pages;
  int aspect;  // the shape of a pixel: CIRCLE's default aspect, in 256ths
  int columns, rows, cell_height;

  bool is_text() const { return format == Format::text; }
  bool is_planar() const { return format == Format::planar || is_monochrome(); }
  bool is_monochrome() const { return format == Format::monochrome; }
  bool is_cga() const { return number == 1 || number == 2; }
  bool has_dac() const { return number >= 11; }
  int default_foreground() const { return is_text() ? 7 : colours < 16 ? colours - 1 : 15; }
  bool operator==(const Mode&) const = default;
};

/// The mode that SCREEN sets. It keeps the size of the text if the new mode has that size.
std::optional<Mode> mode_for_screen(retrace::Adapter adapter, const Mode& current, int number);

/// The mode that WIDTH sets, which may have another SCREEN number.
std::optional<Mode> mode_for_width(retrace::Adapter adapter, const Mode& current, int columns, int rows);

Mode mode_at_boot(retrace::Adapter adapter);

}  // namespace qb::detail
