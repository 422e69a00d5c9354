#include "cure/run_times.hpp"

#include <algorithm>

namespace retrace::lab {

void RunTimes::add(Time time) {
  if (times_.size() < most) times_.push_back(time);
}

void RunTimes::merge(const RunTimes& others) {
  times_.insert(times_.end(), others.times_.begin(), others.times_.end());
  std::ranges::sort(times_);
}

Time RunTimes::shortest_gap() const {
  constexpr Time at_least = from_seconds(0.25);
  std::vector<Time> intervals;
  for (std::size_t run = 1; run < times_.size(); ++run) intervals.push_back(times_[run] - times_[run - 1]);
  if (intervals.empty()) return at_least;
  const auto median = intervals.begin() + std::ssize(intervals) / 2;
  std::ranges::nth_element(intervals, median);
  return std::max(4 * *median, at_least);
}

double RunTimes::rate() const {
  const Time gap = shortest_gap();
  Time total{};
  double intervals = 0;
  for (std::size_t run = 1; run < times_.size(); ++run) {
    if (times_[run] - times_[run - 1] >= gap) continue;
    total += times_[run] - times_[run - 1];
    ++intervals;
  }
  return total > Time{} ? intervals / to_seconds(total) : 0;
}

std::vector<double> RunTimes::busy_among(std::vector<double> moments) const {
  std::erase_if(moments, [&, gap = shortest_gap()](double moment) {
    const auto next = std::ranges::lower_bound(times_, from_seconds(moment));
    return next == times_.end() ? times_.size() < most : next == times_.begin() || *next - *(next - 1) >= gap;
  });
  return moments;
}

double RunTimes::speed_over(const RunTimes& other) const {
  const std::size_t runs = std::min(times_.size(), other.times_.size());
  if (runs < 3) return 0;
  return to_seconds(other.times_[runs - 1] - other.times_[runs / 4]) /
         to_seconds(times_[runs - 1] - times_[runs / 4]);
}

}  // namespace retrace::lab
