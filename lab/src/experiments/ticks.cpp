#include <retrace/basic/all.hpp>

#include "experiments/bench.hpp"

namespace retrace::lab {

std::vector<TimerStep> watch_timer(const Conditions& conditions) {
  Bench bench(conditions);
  std::vector<TimerStep> steps;
  bench.run([&] {
    qb::Single before = qb::TIMER(), now;
    while (qb::INKEY() == "") {
      const std::uint32_t tick = bench.machine.dos_clock().ticks();
      now = qb::TIMER();
      if (now != before) {
        const double step = double{now.value()} - before.value();
        steps.push_back({tick, now.value(), step < 0 ? step + day : step});
        before = now;
      }
    }
  });
  return steps;
}

}  // namespace retrace::lab
