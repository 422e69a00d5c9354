// Cures for stutter and tearing. BASIC had none of these; programs wrote their own.
#pragma once

#include <retrace/basic/numbers.hpp>

namespace qb {

/// Smooths TIMER's 55 ms steps: the mean of the last n readings, weighted n, n - 1, ... 1 from the newest.
/// The filter is Andreas Meile's. It lags by (n - 1) / 3 readings.
///
///   LowPass smooth(16);
///   t = smooth.add(TIMER() - t0);
class LowPass {
 public:
  explicit LowPass(Number n);  // 1 to 32,767
  LowPass(const LowPass&) = delete;
  LowPass& operator=(const LowPass&) = delete;
  ~LowPass();

  /// Takes a reading and gives the mean, in constant time. The first reading fills the whole filter. A
  /// reading that is over twelve hours lower than the last is taken as midnight, and the result does not wrap
  /// there.
  Double add(Number seconds);
  /// Forgets all readings, so that the result need not catch up after a pause.
  void reset();

 private:
  struct Sums {
    double plain = 0;
    double weighted = 0;
  };

  int size_;
  double* ring_;  // the readings, each minus the first
  int oldest_ = 0;
  bool empty_ = true;
  double first_ = 0;
  Sums running_;
  Sums this_lap_;

  // For noticing midnight; a reset keeps these.
  bool started_ = false;
  double previous_ = 0;
  double days_passed_ = 0;
};

/// TIMER to a microsecond, from the tick count and the PIT's latched count. The first call waits for a tick.
Double fine_timer();

/// Waits until the next vertical retrace begins: WAIT &H3DA, 8, 8: WAIT &H3DA, 8
void wait_for_retrace();

}  // namespace qb
