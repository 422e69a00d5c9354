#include <retrace/lab/measure/measurement.hpp>

#include <algorithm>
#include <cmath>

namespace retrace {

std::optional<QuotedLine> quote(Inspector& inspector, Place place) {
  if (!place.is_known()) return std::nullopt;
  const Inspector::Listing listing = inspector.listing(place.file());
  std::string text = place.line() <= std::ssize(listing.lines) ? listing.lines[place.line() - 1] : "";
  return QuotedLine{listing.name, place.line(), text.erase(0, text.find_first_not_of(" \t"))};
}

int Measurement::repeated() const {
  return static_cast<int>(std::ranges::count(frames, true, &ShownFrame::repeated));
}

int Measurement::torn() const {
  return static_cast<int>(std::ranges::count(frames, true, &ShownFrame::torn));
}

int Measurement::banded() const {
  return static_cast<int>(std::ranges::count(frames, true, &ShownFrame::banded));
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

std::optional<Measurement::ChangeIntervals> Measurement::change_intervals() const {
  std::vector<double> times;
  for (const ShownFrame& frame : frames) {
    if (!frame.repeated) times.push_back(frame.start);
  }
  // The first frames are left out, because they show the mode being set.
  constexpr std::size_t first = 2;
  if (times.size() < first + 3) return std::nullopt;
  const auto count = static_cast<double>(times.size() - first - 1);
  ChangeIntervals result{.mean = (times.back() - times[first]) / count};
  for (std::size_t i = first + 1; i < times.size(); ++i) {
    const double interval = times[i] - times[i - 1];
    result.deviation += (interval - result.mean) * (interval - result.mean) / count;
    result.longest = std::max(result.longest, interval);
  }
  result.deviation = std::sqrt(result.deviation);
  return result;
}

}  // namespace retrace
