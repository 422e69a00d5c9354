#include "measure/measurement.hpp"

#include <algorithm>
#include <cmath>

namespace retrace {

int Measurement::repeated() const {
  return static_cast<int>(std::ranges::count(frames, true, &ShownFrame::repeated));
}

int Measurement::count(Damage damage) const {
  return static_cast<int>(std::ranges::count(frames, damage, &ShownFrame::damage));
}

std::optional<int> Measurement::damaged() const {
  const int known = count(Damage::erased) + count(Damage::late_flip);
  return count(Damage::unknown) > std::max(known, static_cast<int>(frames.size() / 10))
             ? std::nullopt
             : std::optional(known);
}

std::optional<Measurement::Stands> Measurement::stands() const {
  std::vector<double> times;
  for (const ShownFrame& frame : frames) {
    if (!frame.repeated) times.push_back(frame.start);
  }
  // The first frames show the mode being set.
  constexpr std::size_t first = 2;
  if (times.size() < first + 3) return std::nullopt;
  const auto count = static_cast<double>(times.size() - first - 1);
  Stands result{.mean = (times.back() - times[first]) / count};
  for (std::size_t i = first + 1; i < times.size(); ++i) {
    const double stand = times[i] - times[i - 1];
    result.deviation += (stand - result.mean) * (stand - result.mean) / count;
    result.longest = std::max(result.longest, stand);
  }
  result.deviation = std::sqrt(result.deviation);
  return result;
}

}  // namespace retrace
