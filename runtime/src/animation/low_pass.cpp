// Running sums gather rounding errors without limit; the article's run away after 17 minutes. So each pass
// through the ring buffer also adds up its readings from zero, and those sums replace the running ones when
// it ends.
#include <retrace/basic/animation.hpp>
#include <retrace/basic/error.hpp>

#include "animation/costs.hpp"

namespace qb {
namespace {

constexpr double day = 86'400;

int checked_size(Number n) {
  detail::require(n.wide() >= 1 && n.wide() <= 32'767);
  return n.to_integer();
}

}  // namespace

LowPass::LowPass(Number n) : size_(checked_size(n)), ring_(new double[size_]()) {}

LowPass::~LowPass() { delete[] ring_; }

Double LowPass::add(Number seconds) {
  const double reading = seconds.to_double();
  retrace::charge(detail::animation_cost::low_pass);
  if (started_ && previous_ - reading > day / 2) ++days_passed_;
  started_ = true;
  previous_ = reading;
  const double unwrapped = reading + days_passed_ * day;
  if (empty_) first_ = unwrapped;
  empty_ = false;

  const double newest = unwrapped - first_;
  running_.weighted += size_ * newest - running_.plain;
  running_.plain += newest - ring_[oldest_];
  ring_[oldest_++] = newest;
  this_lap_.weighted += oldest_ * newest;
  this_lap_.plain += newest;
  if (oldest_ == size_) {
    running_ = this_lap_;
    this_lap_ = {};
    oldest_ = 0;
  }
  return first_ + running_.weighted / (size_ * (size_ + 1.0) / 2);
}

void LowPass::reset() {
  for (int i = 0; i < size_; ++i) ring_[i] = 0;
  running_ = this_lap_ = {};
  oldest_ = 0;
  empty_ = true;
}

}  // namespace qb
