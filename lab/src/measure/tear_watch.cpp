#include <retrace/lab/measure/tear_watch.hpp>

#include <algorithm>
#include <utility>

namespace retrace {

bool TearWatch::was_mixed_before(const ScanOut& scan_out, const PageHistory& page) {
  const auto has_earlier_frame = [this](const auto& states) {
    return std::ranges::find(states, earlier_frame_) != states.end();
  };
  const bool was_mixed = earlier_frame_ && !has_earlier_frame(earlier_states_) && !has_earlier_frame(states_);
  earlier_states_ = std::exchange(states_, {page.now().fingerprint});
  earlier_frame_ = scan_out.frame().changed ? page.fingerprint_of(scan_out) : std::nullopt;
  return was_mixed;
}

bool moves_large_things(const PageHistory& page) {
  constexpr int large = 100;  // pixels that a statement changes, on average
  const PageHistory::Changes& changes = page.all_changes();
  // What moves is taken away as often as it is added.
  const bool moves = 3 * changes.to_commoner > changes.all && 3 * changes.to_commoner < 2 * changes.all;
  return moves && changes.all >= large * page.changing_updates();
}

bool has_bands(const Frame& frame) {
  if (std::ranges::count(frame.palettes, frame.palettes.front()) == frame.height) return false;
  std::array<std::optional<Rgb>, 256> seen;
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      std::optional<Rgb>& colour = seen[frame.pixel(x, y)];
      if (colour && *colour != frame.colour(x, y)) return true;
      colour = frame.colour(x, y);
    }
  }
  return false;
}

}  // namespace retrace
