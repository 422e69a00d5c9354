// INT 10h's characters, in text and in graphics modes.
#include <algorithm>

#include <retrace/emu/service_costs.hpp>
#include "bios/video.hpp"

namespace retrace::bios {
namespace {

/// 800 Hz for a quarter of a second, which is a guess: DOSBox is silent.
void ring_bell() {
  constexpr int divisor = 1'491, speaker_on = 3;
  Machine& pc = machine();
  pc.out(0x43, 0xB6);
  pc.out(0x42, low(divisor));
  pc.out(0x42, high(divisor));
  pc.out(0x61, low(pc.in(0x61) | speaker_on));
  pc.observers().rest({Rest::sound, true});
  pc.wait_until(pc.now() + from_seconds(0.25));
  pc.out(0x61, low(pc.in(0x61) & ~speaker_on));
}

/// The window includes its edges.
struct TextWindow {
  int top, left, bottom, right;
};

/// Writes to a page. It keeps its own copy of the cursor, and moves the real one only when asked.
class Writer {
 public:
  explicit Writer(int page)
      : number_(in_cga_graphics() || video_mode() >= 0x11 ? 0 : page & 7),
        page_(machine(), number_),
        row_(machine().bios_data().byte(BiosData::cursor_positions + 2 * number_ + 1)),
        column_(machine().bios_data().byte(BiosData::cursor_positions + 2 * number_)) {}

  void move_to(int row, int column) {
    row_ = row;
    column_ = column;
  }
  void place_cursor() const { machine().video_bios().set_cursor_position(number_, row_, column_); }

  /// The character and its attribute; pixels that are no glyph give 0.
  std::uint16_t read() const {
    if (page_.is_text()) return page_.cell(row_, column_);
    std::string dots(page_.cell_height(), '\0');
    for (int y = row_ * page_.cell_height(); char& line : dots) {
      for (int x = 0; x < 8; ++x)
        line = static_cast<char>(line << 1 | (page_.pixel(8 * column_ + x, y) != 0 ? 1 : 0));
      ++y;
    }
    for (int character = 0; character < 256; ++character) {
      if (glyph(character) == dots) return word(character);
    }
    return 0;
  }

  void repeat(std::uint8_t character, int colour, bool sets_attribute, int times) {
    for (; times > 0 && row_ < page_.rows(); --times) {
      draw(character, colour, sets_attribute);
      advance();
    }
  }

  /// Obeys control characters, wraps and scrolls.
  void type(char character, int colour, bool sets_attribute) {
    constexpr int grey = 7;
    switch (character) {
      case '\a': return ring_bell();
      case '\b': column_ = std::max(column_ - 1, 0); return;
      case '\r': column_ = 0; return;
      case '\n':
        ++row_;
        machine().observers().print("\n");
        break;
      case '\t': do { type(' ', colour, sets_attribute);
        } while (column_ % 8 != 0);
        return;
      default:
        draw(low(character), colour, sets_attribute);
        machine().observers().print({&character, 1});
        advance();
    }
    if (row_ < page_.rows()) return;
    row_ = page_.rows() - 1;
    scroll({0, 0, row_, page_.columns() - 1}, 1, page_.is_text() ? grey : 0);
  }

  /// Upwards; downwards if `rows` is negative. 0 clears it.
  void scroll(TextWindow window, int rows, int fill) const {
    window.bottom = std::min(window.bottom, page_.rows() - 1);
    window.right = std::min(window.right, page_.columns() - 1);
    for (int done = 0; done <= window.bottom - window.top; ++done) {
      const int row = rows >= 0 ? window.top + done : window.bottom - done;
      const bool is_new = rows == 0 || row + rows < window.top || row + rows > window.bottom;
      is_new ? page_.clear_cells(row, window.left, window.right, fill)
             : page_.copy_cells(row + rows, row, window.left, window.right);
      spend_on_cells(std::max(window.right - window.left + 1, 0) * (is_new ? 1 : 2));
    }
  }

 private:
  void advance() {
    if (++column_ >= page_.columns()) move_to(row_ + 1, 0);
  }

  /// The CGA's modes have a vector of their own for the upper half of the font.
  std::string glyph(int character) const {
    const int height = page_.cell_height();
    return read_bytes(in_cga_graphics() && character >= 128
                          ? machine().vector(0x1F) + (character - 128) * height
                          : machine().vector(0x43) + character * height,
                      height);
  }

  void draw(std::uint8_t character, int colour, bool sets_attribute) const {
    if (page_.is_text()) {
      page_.set_cell(row_, column_,
                     word(sets_attribute ? colour : high(page_.cell(row_, column_)), character));
    } else {
      draw_dots(glyph(character), colour);
    }
    spend(service_cost::character);
    spend_on_cells(1);
  }

  void draw_dots(std::string_view dots, int colour) const {
    const bool flips = colour >= 0x80 && page_.highest_colour() < 255;
    for (int y = row_ * page_.cell_height(); const char line : dots) {
      for (int x = 8 * column_; x < 8 * (column_ + 1); ++x) {
        const bool lit = (low(line) << x % 8 & 0x80) != 0;
        page_.set_pixel(x, y, (lit ? colour : 0) ^ (flips ? page_.pixel(x, y) : 0));
      }
      ++y;
    }
  }

  void spend_on_cells(std::int64_t cells) const {
    const int accesses_a_line = page_.highest_colour() == 255 ? 4 : 1;
    const std::int64_t accesses = page_.is_text() ? cells : cells * page_.cell_height() * accesses_a_line;
    spend(accesses, accesses * service_cost::video_ns);
  }

  int number_;
  VideoPage page_;
  int row_;
  int column_;
};

}  // namespace

void read_character(Call& call) { call.ax = Writer(call.bh()).read(); }

void write_character(const Call& call) {
  Writer(call.bh()).repeat(call.al(), call.bl(), call.ah() == 0x09, call.cx);
}

void write_string(const Call& call) {
  const bool moves_cursor = (call.al() & 1) != 0, has_attributes = (call.al() & 2) != 0;
  Writer writer(call.bh());
  writer.move_to(call.dh(), call.dl());
  FarAddress next{call.es, call.bp};
  for (int done = 0; done < call.cx; ++done, next = next + (has_attributes ? 2 : 1)) {
    const std::string bytes = read_bytes(next, has_attributes ? 2 : 1);
    writer.type(bytes[0], has_attributes ? low(bytes[1]) : call.bl(), true);
  }
  if (moves_cursor) writer.place_cursor();
}

void scroll_window(const Call& call) {
  Writer(shown_page())
      .scroll({call.ch(), call.cl(), call.dh(), call.dl()}, call.ah() == 0x06 ? call.al() : -call.al(),
              call.bh());
}

void teletype(std::string_view text, int colour, bool sets_attribute) {
  Writer writer(shown_page());
  for (const char character : text) writer.type(character, colour, sets_attribute);
  writer.place_cursor();
}

}  // namespace retrace::bios
