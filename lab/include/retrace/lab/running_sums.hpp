// The fast filter of Andreas Meile's article. Its sums are SINGLEs, and their rounding errors are never
// corrected. It is here to be measured; programs should use qb::LowPass.
#pragma once

#include <retrace/basic/operators.hpp>
#include <vector>

namespace retrace::lab {

class RunningSums {
 public:
  RunningSums(int n, qb::Single first) : readings_(n, first), mean_(first) {
    for (const qb::Single& reading : readings_) sum_ += reading;
  }

  qb::Single add(qb::Single reading) {
    const qb::Single n = static_cast<int>(readings_.size());
    mean_ += (n * reading - sum_) / (n * (n + 1) / 2);
    sum_ = sum_ - readings_[oldest_] + reading;
    readings_[oldest_] = reading;
    oldest_ = (oldest_ + 1) % readings_.size();
    return mean_;
  }

 private:
  std::vector<qb::Single> readings_;
  qb::Single mean_, sum_;
  std::size_t oldest_ = 0;
};

}  // namespace retrace::lab
