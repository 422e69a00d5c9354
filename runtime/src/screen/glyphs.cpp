// Text in the graphics modes.
#include "core/state.hpp"
#include "screen/font.hpp"
#include "screen/inked_columns.hpp"
#include "screen/screen.hpp"

namespace qb::detail {
namespace {

constexpr int glyph_width = 8;

/// For each line of eight dots, the masks of the `bits` cells that show it, first cell in the low byte.
template <int bits>
constexpr auto widened_dots = [] {
  std::array<std::uint64_t, 256> table{};
  for (int dots = 0; dots < 256; ++dots) {
    for (int bit = 0; bit < 8 * bits; ++bit) {
      if ((dots << bit / bits & 0x80) != 0) table[dots] |= std::uint64_t{0x80} >> bit % 8 << bit / 8 * 8;
    }
  }
  return table;
}();

template <class L>
void draw_dots(std::uint32_t* row, int column, std::uint8_t dots, typename L::Cell ink) {
  if constexpr (L::bits == 1) {
    L::at(row, column) = L::in_each_plane(dots) & ink;
  } else if constexpr (L::format == Format::on_bus) {
    for (int x = 0; x < glyph_width; ++x)
      L::at(row, column * glyph_width + x) = (dots << x & 0x80) != 0 ? ink : 0;
  } else {
    const std::uint64_t cells = widened_dots<L::bits>[dots] & ink * std::uint64_t { 0x0101010101010101 };
    std::memcpy(&L::at(row, column * L::bits), &cells, L::bits);
  }
}

template <class L>
std::uint8_t dots_at(std::uint32_t* row, int column) {
  unsigned dots = 0;
  for (int x = column * glyph_width; x < (column + 1) * glyph_width; ++x) {
    dots = dots << 1 | (L::colour(L::at(row, L::column(x)), x) != 0 ? 1 : 0);
  }
  return static_cast<std::uint8_t>(dots);
}

/// Moving a word of the card takes a read and a write; the bus carries one plane or two at a time.
Cost writes_to_row(const Mode& mode, const Surface& surface) {
  return screen_cost::bus_access * (surface.row_words() * (mode.format == Format::eight_bit ? 2 : 1));
}

/// Moves at least the first `words` of each line.
void move_lines(std::uint32_t* to, const std::uint32_t* from, int lines, int stride, int words) {
  if (words > stride / 2) {
    std::memmove(to, from, sizeof *to * lines * stride);
    return;
  }
  constexpr int piece = 8;  // of a fixed size, so that copying it takes no call
  for (int start = 0; start < lines * stride; start += stride) {
    for (int at = start; at < start + words; at += piece) std::memcpy(to + at, from + at, sizeof *to * piece);
  }
}

/// Without `from`, it blanks the line.
void copy_line_on_bus(const std::uint32_t* to, const std::uint32_t* from, int width) {
  for (int x = 0; x < width; ++x) {
    OnBus::at(to, x) = from != nullptr ? std::uint8_t{OnBus::at(from, x)} : std::uint8_t{0};
  }
}

/// Text is the BIOS's work, and goes to the card wherever a program has sent QBasic's own drawing.
class DrawnByBios {
 public:
  DrawnByBios() : segment_(std::exchange(screen().segment, Screen::graphics_segment)) {}
  DrawnByBios(const DrawnByBios&) = delete;
  DrawnByBios& operator=(const DrawnByBios&) = delete;
  ~DrawnByBios() { screen().segment = segment_; }

 private:
  std::uint16_t segment_;
};

}  // namespace

void Screen::draw_glyphs(int row, int column, std::string_view glyphs) {
  const DrawnByBios on_card;
  const int height = mode_.cell_height;
  const std::uint8_t* font = state().font.glyphs_for(mode_, glyphs);
  InkedColumns& inked = state().inked_columns;
  inked.before_text(*this);
  write_path.after_text();
  surface.catch_up();
  with_layout(format(), [&]<class L>(L) {
    const auto ink = L::solid(drawable(foreground_));
    for (int line = 0; line < height; ++line) {
      std::uint32_t* words = surface.row(row * height + line);
      for (int at = column; const char glyph : glyphs) {
        draw_dots<L>(words, at++, font[static_cast<std::uint8_t>(glyph) * height + line], ink);
      }
    }
    surface.spend((screen_cost::glyph + screen_cost::glyph_line * (height * L::bits)) * std::ssize(glyphs));
  });
  inked.after_text(column + static_cast<int>(glyphs.size()));
}

void Screen::scroll_up(int top, int bottom) {
  const DrawnByBios on_card;
  const int height = mode_.cell_height;
  const int banks = mode_.is_cga() ? 2 : 1;
  const int lines = (bottom - top) * height;
  InkedColumns& inked = state().inked_columns;
  const int words = inked.words_to_scroll(*this);
  surface.catch_up();
  if (format() == Format::on_bus) {
    for (int y = top * height; y < bottom * height; ++y)
      copy_line_on_bus(surface.row(y), surface.row(y + height), mode_.width);
  } else {
    for (int bank = 0; bank < banks && lines > 0; ++bank) {
      const int y = top * height + bank;
      move_lines(surface.row(y), surface.row(y + height), lines / banks, surface.row_words(), words);
    }
  }
  surface.spend(writes_to_row(mode_, surface) * (2 * lines));
  clear_rows(bottom, bottom);
  inked.after_text(0);
}

void Screen::clear_rows(int top, int bottom) {
  const DrawnByBios on_card;
  const int height = mode_.cell_height;
  write_path.after_text();
  surface.catch_up();
  for (int row = top; row <= bottom; ++row) {
    for (int y = row * height; y < (row + 1) * height; ++y) {
      if (format() == Format::on_bus) {
        copy_line_on_bus(surface.row(y), nullptr, mode_.width);
      } else {
        std::fill_n(surface.row(y), surface.row_words(), 0);
      }
    }
    surface.spend(writes_to_row(mode_, surface) * height);
  }
}

void Screen::invert_cell(int row, int column) {
  const DrawnByBios on_card;
  surface.catch_up();
  with_layout(format(), [&]<class L>(L) {
    for (int y = row * mode_.cell_height; y < (row + 1) * mode_.cell_height; ++y) {
      for (int part = 0; part < L::bits; ++part) {
        auto&& cell = L::at(surface.row(y), column * L::bits + part);
        cell = static_cast<typename L::Cell>(cell ^ L::solid(drawable(foreground_)));
      }
    }
  });
}

int Screen::glyph_at(int row, int column) const {
  const DrawnByBios on_card;
  const int height = mode_.cell_height;
  std::array<std::uint8_t, 16> dots{};
  with_layout(format(), [&]<class L>(L) {
    for (int line = 0; line < height; ++line)
      dots[line] = dots_at<L>(surface.row(row * height + line), column);
  });
  const std::uint8_t* font = state().font.all_glyphs(mode_);
  for (int glyph = 0; glyph < 256; ++glyph) {
    if (std::equal(dots.begin(), dots.begin() + height, font + glyph * height)) return glyph;
  }
  return 0;
}

}  // namespace qb::detail
