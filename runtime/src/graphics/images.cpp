// GET and PUT.
//
// An image is two words, the bits in a row of one plane and the number of rows. Then come the rows: each
// has its planes in turn, padded to whole bytes, with the leftmost pixel in the top bits.
#include <utility>

#include "core/state.hpp"
#include "graphics/brushes.hpp"
#include "graphics/eight_cells.hpp"

namespace qb {
namespace {

using namespace detail;

struct Header {
  std::uint16_t bits;
  std::uint16_t rows;
};

/// The longest row that PUT accepts, in bytes.
constexpr int max_row_size = 320;
/// Drawing a row may read this far past it, and one byte before it. It masks those bits out.
constexpr int slack = 8;

/// Takes two neighbouring cells, and returns the cell that starts `shift` bits into the first. `shift` is 0
/// to 8.
template <class L, class Cell>
Cell straddling(Cell first, Cell second, int shift) {
  const auto from_first = L::in_each_plane(0xFFU << shift);
  return static_cast<Cell>((first << shift & from_first) | (second >> (8 - shift) & ~from_first));
}

/// Where addresses wrap: after 16 KB in the CGA's modes, and otherwise at the end of the segment.
template <class L>
constexpr std::size_t words_in_reach = (L::format == Format::two_bit ? 0x4000 : 0x10000) / L::cells_per_word;

/// Reads the card as its addresses run, on past the edge of a row or a page.
template <class L>
typename L::Cell cell_in_memory(const Surface& surface, std::size_t row_address, int column) {
  const std::size_t word = (row_address + column / L::cells_per_word) % words_in_reach<L>;
  return L::at(surface.memory() + word, column % L::cells_per_word);
}

template <class L>
void get_row(const Surface& surface, Pixel start, int bits, std::uint8_t* bytes) {
  const int stride = (bits + 7) / 8, first = L::column(start.x), shift = L::offset(start.x);
  const std::size_t address = surface.address(start.y);
  if constexpr (L::format == Format::eight_bit) {
    if (address * 4 + first + stride <= words_in_reach<L> * 4) {
      std::memcpy(bytes, &L::at(surface.memory() + address, first), stride);
      return;
    }
  }
  auto next = cell_in_memory<L>(surface, address, first);
  for (int column = 0; column < stride; ++column) {
    const auto current = std::exchange(next, cell_in_memory<L>(surface, address, first + column + 1));
    auto cell = straddling<L>(current, next, shift);
    if (column == stride - 1) cell &= L::in_each_plane(0xFFU << (8 * stride - bits));
    for (int plane = 0; plane < L::image_planes; ++plane)
      bytes[plane * stride + column] = retrace::plane_of(cell, plane * L::planes / L::image_planes);
  }
}

template <class L>
void get_image(const Screen& screen, const Rectangle& area, const ArrayRef& image) {
  const screen_cost::Drawing& costs = screen_cost::of(L::format);
  const int bits = area.width() * L::bits;
  const int stride = (bits + 7) / 8;
  const std::size_t row_size = static_cast<std::size_t>(stride) * L::image_planes;
  require(bits <= 0xFFFF && sizeof(Header) + row_size * area.height() <= image.size());
  const Header header{static_cast<std::uint16_t>(bits), static_cast<std::uint16_t>(area.height())};
  std::memcpy(image.data(), &header, sizeof header);
  for (int row = 0; row < area.height(); ++row) {
    get_row<L>(screen.surface, {area.left, area.top + row}, bits,
               image.data() + sizeof header + row * row_size);
  }
  screen.surface.spend(costs.get + (costs.get_row + costs.get_cell * stride) * area.height());
}

template <Action::Kind action, class Cell>
constexpr Cell combined(Cell screen, Cell image) {
  if constexpr (action == Action::copy) return image;
  if constexpr (action == Action::invert) return static_cast<Cell>(~image);
  if constexpr (action == Action::conjoin) return screen & image;
  if constexpr (action == Action::disjoin) return screen | image;
  return screen ^ image;
}

/// Where an image's row goes in a row of the screen. The same for all its rows.
template <class L>
struct Placement {
  Placement(int x, int bits)
      : stride((bits + 7) / 8), first(L::column(x)), shift(L::offset(x)), cells((shift + bits + 7) / 8) {}

  int stride, first, shift, cells;
};

/// For each cell of a Placement, the pixels that the image covers. After the last come cells with none.
template <class L>
struct Coverage {
  Coverage(Placement<L> place, int bits) {
    if constexpr (L::pixels > 1) {
      std::fill_n(std::fill_n(masks, place.cells, L::all), slack, 0);
      masks[0] = L::in_each_plane(0xFFU >> place.shift);
      masks[place.cells - 1] &= L::in_each_plane(0xFFU << (8 * place.cells - place.shift - bits));
    }
  }

  typename L::Cell masks[max_row_size / 4 + 1 + slack];
};

template <class L, Action::Kind action>
inline void put_row(std::uint32_t* row, const std::uint8_t* bytes, const Placement<L> place,
                    const typename L::Cell* masks) {
  using Cell = typename L::Cell;
  const auto drawn = [&]<class Cells>(Cells screen, Cells previous, Cells current, Cells mask) {
    const Cells pixels = straddling<L>(previous, current, 8 - place.shift);
    return static_cast<Cells>(screen ^ ((screen ^ combined<action>(screen, pixels)) & mask));
  };
  if constexpr (L::format == Format::eight_bit) {
    Cell* pixels = &L::at(row, place.first);
    for (int x = 0; x < place.cells; ++x) pixels[x] = combined<action>(pixels[x], bytes[x]);
  } else if constexpr (L::format == Format::on_bus) {
    for (int x = 0; x < place.cells; ++x) {
      OnBus::Byte pixel = L::at(row, place.first + x);
      pixel = action == Action::copy ? bytes[x] : combined<action, Cell>(pixel, bytes[x]);
    }
  } else if constexpr (L::planes == 1) {
    for (int column = 0; column < place.cells; ++column) {
      Cell& cell = L::at(row, place.first + column);
      cell = drawn(cell, bytes[column - 1], bytes[column], masks[column]);
    }
  } else {
    for (int column = 0; column < place.cells; column += 8) {
      const auto previous = gather_eight<L>(bytes + column - 1, place.stride);
      const auto current = gather_eight<L>(bytes + column, place.stride);
      for (int half = 0; half < 2; ++half) {
        Cell* const four = row + place.first + column + 4 * half;
        const FourCells cells = drawn(four_cells_at(four), previous[half], current[half],
                                      four_cells_at(masks + column + 4 * half));
        std::memcpy(four, &cells, sizeof cells);
      }
    }
  }
}

template <class L, Action::Kind action>
void put_rows(const Surface& surface, Pixel corner, Header header, Bytes data) {
  const screen_cost::Drawing& costs = screen_cost::of(L::format);
  const Placement<L> place(corner.x, header.bits);
  const Coverage<L> coverage(place, header.bits);
  const Cost each_row =
      costs.put_row + (action == Action::copy ? costs.put_copied_cell : costs.put_cell) * place.cells;
  const std::size_t row_size = static_cast<std::size_t>(place.stride) * L::image_planes;
  for (int row = 0; row < header.rows; ++row) {
    const std::size_t start = std::min(row * row_size, data.size);
    const std::uint8_t* bytes = data.data + start;
    std::array<std::uint8_t, 1 + max_row_size + slack> padded;
    if (start + row_size + slack > data.size) [[unlikely]] {
      // QBasic draws whatever follows an array that is too short; here that is zeros.
      padded.fill(0);
      std::copy_n(std::exchange(bytes, &padded[1]), std::min(row_size, data.size - start), &padded[1]);
    }
    put_row<L, action>(surface.row(corner.y + row), bytes, place, coverage.masks);
    surface.spend(each_row);
  }
}

template <class L>
void put_image(const Screen& screen, Pixel corner, const ArrayRef& image, Action action) {
  Header header{};
  require(image.size() >= sizeof header);
  std::memcpy(&header, image.data(), sizeof header);
  if constexpr (L::bits == 8) header.bits &= 0xFFF8;
  const int width = (header.bits + L::bits - 1) / L::bits;
  // Under a WINDOW whose y runs upwards, the point is the image's bottom corner.
  const bool upwards = screen.coordinates.y_runs_upwards();
  const Pixel opposite{corner.x + width - 1, upwards ? corner.y - header.rows : corner.y + header.rows - 1};
  // Only that corner has to be in the viewport. QBasic would write rows below the screen too.
  require(corner.x >= 0 && corner.y >= 0 && screen.coordinates.clip().contains(opposite));
  if (width == 0 || header.rows == 0) return;
  if (upwards) corner.y = opposite.y + 1;
  header.rows = static_cast<std::uint16_t>(std::min<int>(header.rows, screen.mode().height - corner.y));

  screen.write_path.after_reading(3);
  screen.surface.catch_up();
  static constexpr std::array by_action{put_rows<L, Action::copy>, put_rows<L, Action::invert>,
                                        put_rows<L, Action::conjoin>, put_rows<L, Action::disjoin>,
                                        put_rows<L, Action::toggle>};
  by_action.at(action.kind)(screen.surface, corner, header,
                            {image.data() + sizeof header, image.size() - sizeof header});
}

}  // namespace

void GET(const Point& from, const Point& to, ArrayRef image) {
  Screen& screen = graphics_screen();
  const Pixel start = screen.coordinates.move_pen(from);
  const Rectangle area = Rectangle::between(start, screen.coordinates.move_pen(to));
  // QBasic checks no edge. Past the right or the bottom it reads on in memory; past the left or the top it
  // corrupts itself, so that is an error here.
  require(area.left >= 0 && area.top >= 0 && image.type() != Type::String);
  screen.write_path.after_reading(3);
  with_layout(screen.format(), [&]<class L>(L) { get_image<L>(screen, area, image); });
  retrace::statement(screen_cost::get);
}

void PUT(const Point& corner, ArrayRef image, Action action) {
  Screen& screen = graphics_screen();
  const Pixel pixel = screen.coordinates.move_pen(corner);
  require(image.type() != Type::String);
  with_layout(screen.format(), [&]<class L>(L) { put_image<L>(screen, pixel, image, action); });
  retrace::statement(screen_cost::put);
}

}  // namespace qb
