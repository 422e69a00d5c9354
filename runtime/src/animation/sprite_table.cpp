// Where the description of FN k and its Z80 listing differ, this follows the description: s = 1 makes the
// sprite vanish, and no frame is skipped.
#include <array>
#include <retrace/basic/sprites.hpp>
#include <span>

#include "animation/beam.hpp"
#include "animation/costs.hpp"
#include "animation/sprite.hpp"
#include "core/state.hpp"
#include "screen/screen.hpp"

namespace qb {
namespace {

using namespace detail;

constexpr int most = 32'767;
constexpr int stride = 3;
constexpr std::array<Pixel, 4> step_by_heading{{{-stride, 0}, {stride, 0}, {0, -stride}, {0, stride}}};

// Rounds as BASIC does, but what is far out of range is error 5 too, not Overflow.
int within(Number value, int lowest, int highest) {
  require(value.wide() > lowest - 1 && value.wide() < highest + 1);
  const int rounded = value.to_long();
  require(rounded >= lowest && rounded <= highest);
  return rounded;
}

Pixel corner_at(Number x, Number y) { return {within(x, 0, most), within(y, 0, most)}; }

bool fits(const Screen& screen, const Sprite& sprite, Pixel corner) {
  return Rectangle{0, 0, screen.mode().width - 1, screen.mode().height - 1}.contains(sprite.area_at(corner));
}

// Exchanges the sprite's opaque pixels with the screen's. Doing so again puts the background back.
template <class L>
void exchange(const Screen& screen, Sprite& sprite, Pixel corner) {
  const Cost each_row =
      animation_cost::sprite_row + animation_cost::sprite_cell * (L::column(sprite.width) + 1);
  auto colour = sprite.colours.begin();
  screen.surface.catch_up();
  for (int y = corner.y; y < corner.y + sprite.height; ++y) {
    std::uint32_t* row = screen.surface.row(y);
    for (int x = corner.x; x < corner.x + sprite.width; ++x, ++colour) {
      if (*colour == Sprite::transparent) continue;
      const auto brush = Brush<L>::copying(L::solid(screen.drawable(*colour)));
      *colour = static_cast<std::int16_t>(L::colour(L::at(row, L::column(x)), x));
      brush.plot(row, x);
    }
    screen.surface.spend(each_row);
  }
}

// Draws a sprite, and returns the pixels that it covered as another sprite.
Sprite cover(const Screen& screen, Sprite sprite, Pixel corner) {
  with_layout(screen.format(), [&]<class L>(L) { exchange<L>(screen, sprite, corner); });
  return sprite;
}

bool has_lit_pixel(const Sprite& sprite) {
  return std::ranges::any_of(sprite.colours, [](int colour) { return colour > 0; });
}

// A SpriteMove that has been checked.
struct CheckedMove {
  std::span<const Sprite> frames;
  Pixel start;
  Pixel step;
  int steps;
  retrace::Time delay;
  bool stop_on_hit;
  bool vanish;
};

SpriteStop run_move(const Screen& screen, const CheckedMove& checked_move) {
  retrace::Machine& pc = machine();
  Pixel corner = checked_move.start;
  Sprite behind = cover(screen, checked_move.frames.front(), corner);
  const auto hold_frame = [&] {
    pc.observers().rest({retrace::Rest::retrace, true});
    pc.wait_until(pc.now() + checked_move.delay);
    await_retrace(pc);
  };
  const auto stop = [&](SpriteStop::Reason reason) {
    if (checked_move.vanish) {
      hold_frame();
      cover(screen, behind, corner);
    }
    return SpriteStop{corner.x, corner.y, reason};
  };

  for (int taken = 0;; ++taken) {
    if (checked_move.stop_on_hit && has_lit_pixel(behind)) return stop(SpriteStop::hit);
    if (taken == checked_move.steps) return stop(SpriteStop::distance);
    const Sprite& frame = checked_move.frames[(taken + 1) % checked_move.frames.size()];
    const Pixel next{corner.x + checked_move.step.x, corner.y + checked_move.step.y};
    if (!fits(screen, frame, next)) return stop(SpriteStop::edge);
    hold_frame();
    cover(screen, behind, corner);
    corner = next;
    behind = cover(screen, frame, corner);
  }
}

}  // namespace

struct SpriteTable::Contents {
  Integer add(Sprite sprite) {
    require(sprites.size() < most);
    sprites.push_back(std::move(sprite));
    return count();
  }

  std::span<const Sprite> run_of(Number first, Number length) const {
    const int start = within(first, 1, count()) - 1;
    return std::span(sprites).subspan(start, within(length, 1, count() - start));
  }

  int count() const { return static_cast<int>(sprites.size()); }

  std::vector<Sprite> sprites;
};

SpriteTable::SpriteTable() : contents_(new Contents) {}

SpriteTable::~SpriteTable() { delete contents_; }

Integer SpriteTable::add_pattern(Text bytes, Number ink) {
  return contents_->add(Sprite::from_pattern(bytes, within(ink, 0, 255)));
}

Integer SpriteTable::add_art(Text rows, Number ink) {
  return contents_->add(Sprite::from_art(rows, within(ink, 0, 255)));
}

Integer SpriteTable::add_image(ArrayRef image) {
  require(image.type() != Type::String);
  return contents_->add(Sprite::from_image(image.bytes(), graphics_screen().mode().format));
}

Integer SpriteTable::count() const { return contents_->count(); }

void SpriteTable::draw(Number x, Number y, Number n) const {
  const Screen& screen = graphics_screen();
  const Sprite& sprite = contents_->run_of(n, 1).front();
  const Pixel corner = corner_at(x, y);
  require(fits(screen, sprite, corner));
  cover(screen, sprite, corner);
  retrace::statement(animation_cost::sprite_call);
}

SpriteStop SpriteTable::animate(Number x, Number y, Number d, Number l, Number s, Number f, Number c,
                                Number v, Number n) const {
  return animate(
      {x, y, static_cast<Heading>(within(d, 0, 3)), l, within(s, 0, 1) == 1, f, within(c, 0, 1) == 1, v, n});
}

SpriteStop SpriteTable::animate(const SpriteMove& move) const {
  const Screen& screen = graphics_screen();
  const CheckedMove checked_move{
      .frames = contents_->run_of(move.first, move.frames),
      .start = corner_at(move.x, move.y),
      .step = step_by_heading[within(static_cast<int>(move.heading), 0, 3)],
      .steps = within(move.steps, 0, most),
      .delay = within(move.slowness, 1, 255) * retrace::from_seconds(animation_cost::sprite_delay_seconds),
      .stop_on_hit = move.stop_on_hit,
      .vanish = move.vanish};
  require(fits(screen, checked_move.frames.front(), checked_move.start));
  const SpriteStop stop = run_move(screen, checked_move);
  retrace::statement(animation_cost::sprite_call);
  return stop;
}

}  // namespace qb
