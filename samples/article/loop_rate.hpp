// Counts a program's loops and reports their rate however it ends. It takes no virtual time.
#pragma once

#include <cstdio>
#include <retrace/basic.hpp>

class LoopRate {
 public:
  LoopRate() = default;
  LoopRate(const LoopRate&) = delete;
  LoopRate& operator=(const LoopRate&) = delete;
  ~LoopRate() {
    const double seconds = last_loop_ - start_;
    std::printf("%.1f loops a second (%ld in %.2f s)\n",
                loops_ > 0 ? static_cast<double>(loops_) / seconds : 0, loops_, seconds);
  }

  void count() {
    ++loops_;
    last_loop_ = qb::seconds_since_boot();
  }

 private:
  double start_ = qb::seconds_since_boot();
  double last_loop_ = start_;
  long loops_ = 0;
};
