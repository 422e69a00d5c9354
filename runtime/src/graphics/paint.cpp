// PAINT.
//
// A run is a stretch of one row from border to border. PAINT fills the seed's run, and then every run
// that touches a filled one above or below. It does not go on from a run that already looked as it
// should: a line of the paint's own colour, right across an area, holds the paint back like a border.
#include "graphics/paint.hpp"

#include <span>
#include <vector>

#include "core/state.hpp"
#include "graphics/brushes.hpp"
#include "graphics/scan.hpp"

namespace qb {
namespace detail {
namespace {

constexpr int max_tile_rows = 64;
constexpr std::size_t max_tile_bytes = 255;

/// What filling did to a run. The right part starts at the pixel where the paint entered.
enum class Filled { nothing, right_part, all };

/// One row of a tile, or of a plain colour.
template <class L>
struct Stripe {
  typename L::Cell pixels;
  // This row equals the background, so finding it on the screen does not stop the paint.
  bool always_passes = false;
};

template <class L>
class Flood {
 public:
  using Cell = typename L::Cell;
  static constexpr screen_cost::Drawing costs = screen_cost::of(L::format);

  /// SCREEN 1, 2 and 11 put the mask of the viewport's left edge on the cell where a run meets the border.
  /// So the pixel before a run is not always a border there.
  static constexpr bool masks_runs = L::planes == 1 && L::pixels > 1;

  Flood(const Screen& screen, std::span<const Stripe<L>> stripes, int border, bool tiled)
      : surface_(screen.surface),
        clip_(screen.coordinates.clip()),
        stripes_(stripes),
        border_(L::solid(border)),
        tiled_(tiled),
        each_run_(costs.paint_run + costs.tile_run * (tiled ? 1 : 0)),
        work_(state().paint_workspace),
        // If filling a run does not mark it as done, QBasic circles an island for ever. Here the filled runs
        // are then remembered.
        remembers_(L::format == Format::on_bus || std::ranges::any_of(stripes, &Stripe<L>::always_passes)) {}

  /// The first stroke runs from the seed to the right, and uses the card's registers as the program left
  /// them.
  void fill_from(Pixel seed, Brush<L> first_stroke) {
    std::uint32_t* row = surface_.row(seed.y);
    if (is_border(row, seed.x)) return;
    work_.waiting.clear();
    if (remembers_)
      work_.started.assign(static_cast<std::size_t>(clip_.right + 1) * (clip_.bottom + 1), false);
    const int left = run_start(row, seed.x), right = run_end(row, seed.x);
    if (first_stroke.copies()) {
      fill(row, seed.y, left, seed.x, right);
    } else {
      first_stroke.span(row, seed.x, right);
      if (left < seed.x) fill(row, seed.y, left, left, seed.x - 1);
    }
    postpone(seed.y - 1, left, right, -1);
    postpone(seed.y + 1, left, right, 1);
    // As in QBasic, the oldest stretch is taken first, so the paint spreads up and down evenly. The list
    // grows during the loop.
    std::size_t next = 0;
    while (next < work_.waiting.size()) fill_runs_in(work_.waiting[next++]);
  }

 private:
  static bool has_pixel(std::uint32_t* row, int x, Cell pattern) {
    return ((L::at(row, L::column(x)) ^ pattern) & L::only(x)) == 0;
  }
  bool is_border(std::uint32_t* row, int x) const { return has_pixel(row, x, border_); }
  int run_start(std::uint32_t* row, int x) const {
    const int left = scan_left<L, Seek::equal>(row, clip_.left, x, border_) + 1;
    if (masks_runs && L::offset(left) != 0 && L::column(left) < L::column(x)) {
      return std::max(left, L::column(left) * L::pixels + clip_.left % L::pixels);
    }
    return left;
  }
  int run_end(std::uint32_t* row, int x) const {
    return scan_right<L, Seek::equal>(row, x, clip_.right, border_) - 1;
  }
  void postpone(int y, int left, int right, int direction) {
    if (left <= right && y >= clip_.top && y <= clip_.bottom)
      work_.waiting.push_back({y, left, right, direction});
  }

  void fill_runs_in(const Stretch stretch) {
    const auto [y, first, last, direction] = stretch;
    std::uint32_t* row = surface_.row(y);
    for (int x = first; x <= last;) {
      if (is_border(row, x)) x = scan_right<L, Seek::unequal>(row, x, last, border_);
      if (x > last) break;
      const int left = x == first ? run_start(row, x) : x, right = run_end(row, x);
      const Filled filled = fill(row, y, left, x, right);
      if (filled != Filled::nothing) postpone(y + direction, left, right, direction);
      // Where the run overhangs the one it came from, the paint turns back. It never does so through the
      // viewport's last column.
      if (filled == Filled::all && left < first - 1)
        postpone(y - direction, left, first - (masks_runs ? 1 : 2), -direction);
      postpone(y - direction, last + 2, std::min(right, clip_.right - 1), -direction);
      x = right + 2;
    }
  }

  /// Fills a run that the paint enters at x.
  Filled fill(std::uint32_t* row, int y, int left, int x, int right) {
    const Stripe<L>& stripe = stripes_[stripes_.size() == 1 ? 0 : y % stripes_.size()];
    const auto differs = [&](int from, int to) {
      return from <= to && (stripe.always_passes || !has_pixel(row, from, stripe.pixels) ||
                            scan_right<L, Seek::unequal>(row, from, to, stripe.pixels) <= to);
    };
    // In the 16-colour modes, if the run starts at a cell's first pixel, QBasic looks only one cell to the
    // left when it tests whether a plain colour changes the run.
    const bool tests_one_cell =
        L::format == Format::planar && !tiled_ && L::offset(left) == 0 && left > clip_.left;
    const bool on_left = differs(tests_one_cell ? std::max(left, (x - 1) & ~7) : left, x - 1);
    const bool fills = (differs(x, right) || on_left) && (!remembers_ || is_first_visit(y, left));
    if (fills) Brush<L>::copying(stripe.pixels).span(row, on_left ? left : x, right);
    surface_.spend(each_run_ + costs.paint_cell * (L::column(right) - L::column(left)));
    return !fills ? Filled::nothing : on_left ? Filled::all : Filled::right_part;
  }

  bool is_first_visit(int y, int left) {
    auto started = work_.started[static_cast<std::size_t>(y) * (clip_.right + 1) + left];
    const bool first = !started;
    started = true;
    return first;
  }

  const Surface& surface_;
  const Rectangle clip_;
  const std::span<const Stripe<L>> stripes_;
  const Cell border_;
  const bool tiled_;
  const Cost each_run_;
  PaintWorkspace& work_;
  const bool remembers_;
};

template <class L>
[[gnu::flatten]] void flood(const Screen& screen, Pixel seed, std::span<const Stripe<L>> stripes, int border,
                            bool tiled) {
  const Brush<L> first_stroke = tiled ? Brush<L>{} : brush_for<L>(screen, stripes[0].pixels);
  tiled ? screen.write_path.after_reading(0) : screen.write_path.after_stroke();
  screen.surface.catch_up();
  Flood<L>(screen, stripes, border, tiled).fill_from(seed, first_stroke);
}

/// A row of a tile is one byte for each plane. Bytes that the string lacks are 0.
template <class L>
typename L::Cell tile_row(Text tile, int row) {
  std::array<std::uint8_t, L::image_planes> bytes{};
  const std::size_t start = row * bytes.size();
  std::memcpy(bytes.data(), tile.data() + start, std::min(bytes.size(), tile.size() - start));
  return L::gather(bytes.data(), 1);
}

template <class L>
void tile_area(const Screen& screen, Pixel seed, Text tile, int border, const Text* background) {
  require(!tile.empty() && tile.size() <= max_tile_bytes && (background == nullptr || !background->empty()));
  const int rows = static_cast<int>(tile.size() + L::image_planes - 1) / L::image_planes;
  require(rows <= max_tile_rows);
  const typename L::Cell behind = background != nullptr ? tile_row<L>(*background, 0) : 0;
  std::array<Stripe<L>, max_tile_rows> stripes{};
  for (int row = 0; row < rows; ++row) {
    const auto pixels = tile_row<L>(tile, row);
    stripes[row] = {pixels, pixels == behind};
  }
  for (int row = 0; background != nullptr && row < rows; ++row) {
    const auto passes = [&](int ahead) { return stripes[(row + ahead) % rows].always_passes; };
    require(!(passes(0) && passes(1) && passes(2)));
  }
  flood<L>(screen, seed, {stripes.data(), static_cast<std::size_t>(rows)}, border, true);
}

int border_or(const Screen& screen, Optional border, int fallback) {
  const int given = border.integer_or(-1);
  return given == -1 ? fallback : screen.drawable(given);
}

void paint_with_tile(const Point& point, Text tile, Optional border, const Text* background) {
  Screen& screen = graphics_screen();
  const Pixel seed = screen.coordinates.move_pen(point);
  const int stop = border_or(screen, border, screen.foreground());
  if (screen.coordinates.clip().contains(seed)) {
    screen.turtle.colour = screen.foreground();
    with_layout(screen.format(), [&]<class L>(L) { tile_area<L>(screen, seed, tile, stop, background); });
  }
  retrace::statement(screen_cost::paint);
}

}  // namespace

void paint_area(const Screen& screen, Pixel seed, int colour, int border) {
  if (!screen.coordinates.clip().contains(seed)) return;
  with_layout(screen.format(), [&]<class L>(L) {
    const Stripe<L> stripe{L::solid(colour)};
    flood<L>(screen, seed, {&stripe, 1}, border, false);
  });
}

}  // namespace detail

void PAINT(const Point& seed, Optional colour, Optional border) {
  using namespace detail;
  Screen& screen = graphics_screen();
  const Pixel pixel = screen.coordinates.move_pen(seed);
  if (screen.coordinates.clip().contains(pixel)) {
    const int ink = choose_colour(screen, colour);
    paint_area(screen, pixel, ink, border_or(screen, border, ink));
  }
  retrace::statement(screen_cost::paint);
}

void PAINT(const Point& seed, Text tile, Optional border) {
  detail::paint_with_tile(seed, tile, border, nullptr);
}

void PAINT(const Point& seed, Text tile, Optional border, Text background) {
  detail::paint_with_tile(seed, tile, border, &background);
}

}  // namespace qb
