#include "screen/mode.hpp"

#include <array>

namespace qb::detail {
namespace {

using retrace::Adapter;

struct Entry {
  Mode mode;
  bool on_ega;
  bool on_vga;
};

// A mode's usual size comes first.
constexpr auto entries = std::to_array<Entry>({
    {{0, 0x03, Format::text, 0, 0, 16, 8, 0, 80, 25, 14}, true, false},
    {{0, 0x01, Format::text, 0, 0, 16, 8, 0, 40, 25, 14}, true, false},
    {{0, 0x03, Format::text, 0, 0, 16, 8, 0, 80, 25, 16}, false, true},
    {{0, 0x01, Format::text, 0, 0, 16, 8, 0, 40, 25, 16}, false, true},
    {{0, 0x03, Format::text, 0, 0, 16, 4, 0, 80, 43, 8}, true, true},
    {{0, 0x01, Format::text, 0, 0, 16, 8, 0, 40, 43, 8}, true, true},
    {{0, 0x03, Format::text, 0, 0, 16, 4, 0, 80, 50, 8}, false, true},
    {{0, 0x01, Format::text, 0, 0, 16, 8, 0, 40, 50, 8}, false, true},
    {{1, 0x04, Format::two_bit, 320, 200, 4, 1, 213, 40, 25, 8}, true, true},
    {{2, 0x06, Format::one_bit, 640, 200, 2, 1, 107, 80, 25, 8}, true, true},
    {{7, 0x0D, Format::planar, 320, 200, 16, 8, 213, 40, 25, 8}, true, true},
    {{8, 0x0E, Format::planar, 640, 200, 16, 4, 107, 80, 25, 8}, true, true},
    {{9, 0x10, Format::planar, 640, 350, 16, 2, 187, 80, 25, 14}, true, true},
    {{9, 0x10, Format::planar, 640, 350, 16, 2, 187, 80, 43, 8}, true, true},
    {{10, 0x0F, Format::monochrome, 640, 350, 4, 2, 187, 80, 25, 14}, false, true},
    {{10, 0x0F, Format::monochrome, 640, 350, 4, 2, 187, 80, 43, 8}, false, true},
    {{11, 0x11, Format::one_bit, 640, 480, 2, 1, 256, 80, 30, 16}, false, true},
    {{11, 0x11, Format::one_bit, 640, 480, 2, 1, 256, 80, 60, 8}, false, true},
    {{12, 0x12, Format::planar, 640, 480, 16, 1, 256, 80, 30, 16}, false, true},
    {{12, 0x12, Format::planar, 640, 480, 16, 1, 256, 80, 60, 8}, false, true},
    {{13, 0x13, Format::eight_bit, 320, 200, 256, 1, 213, 40, 25, 8}, false, true},
});

constexpr int any = -1;

std::optional<Mode> find(Adapter adapter, int number, int columns, int rows) {
  for (const auto& [mode, on_ega, on_vga] : entries) {
    if (mode.number == number && (adapter == Adapter::vga ? on_vga : on_ega) &&
        (columns == any || mode.columns == columns) && (rows == any || mode.rows == rows)) {
      return mode;
    }
  }
  return std::nullopt;
}

/// The mode that WIDTH tries when the present one lacks the size.
int sibling(int number) {
  switch (number) {
    case 1: return 2;
    case 2: return 1;
    case 7: return 8;
    case 8:
    case 9: return 7;
    default: return 0;
  }
}

}  // namespace

std::optional<Mode> mode_for_screen(Adapter adapter, const Mode& current, int number) {
  const int columns = number == 0 ? current.columns : any;
  const auto same_size = find(adapter, number, columns, current.rows);
  return same_size ? same_size : find(adapter, number, columns, any);
}

std::optional<Mode> mode_for_width(Adapter adapter, const Mode& current, int columns, int rows) {
  if (current.is_monochrome() && columns == 40) columns = 80;
  for (const int number : {current.number, sibling(current.number), 0}) {
    if (const auto mode = find(adapter, number, columns, rows)) return mode;
  }
  return std::nullopt;
}

Mode mode_at_boot(Adapter adapter) { return find(adapter, 0, 80, 25).value_or(Mode{}); }

}  // namespace qb::detail
