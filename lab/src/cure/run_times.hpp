// When a statement ran. Of very many runs, only the first are kept.
#pragma once

#include <retrace/pit/time.hpp>
#include <vector>

namespace retrace::lab {

class RunTimes {
 public:
  void add(Time time);
  void merge(const RunTimes& others);

  bool empty() const { return times_.empty(); }
  Time first() const { return times_.front(); }
  // Runs a second, without the gaps in which the program is busy elsewhere.
  double rate() const;
  // Those of the moments, in seconds, that lie in no such gap.
  std::vector<double> busy_among(std::vector<double> moments) const;
  // By the time that both take for the same runs. The first quarter is left out, in which a pace settles.
  double speed_over(const RunTimes& other) const;

 private:
  static constexpr std::size_t most = 20'000;

  Time shortest_gap() const;

  std::vector<Time> times_;
};

}  // namespace retrace::lab
