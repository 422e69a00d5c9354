#include <cmath>
#include <deque>
#include <retrace/basic.hpp>

#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/test_pc.hpp"

namespace {

using retrace::from_seconds;
using retrace::to_seconds;

// The definition of the filter.
class DirectSum {
 public:
  DirectSum(std::size_t n, double first) : readings_(n, first) {}

  void add(double reading) {
    readings_.pop_front();
    readings_.push_back(reading);
  }

  double mean() const {
    long double sum = 0, weight = 0;
    for (const double reading : readings_) sum += ++weight * reading;
    return static_cast<double>(sum / (weight * (weight + 1) / 2));
  }

 private:
  std::deque<double> readings_;
};

void wait(test::Pc& pc, double seconds) { pc.machine.wait_until(pc.machine.now() + from_seconds(seconds)); }

}  // namespace

TEST_CASE("LowPass weights the newest reading most") {
  qb::LowPass filter(3);
  CHECK(filter.add(6).value() == 6);
  CHECK(filter.add(12).value() == 9);   // (3 * 12 + 2 * 6 + 6) / 6
  CHECK(filter.add(18).value() == 14);  // (3 * 18 + 2 * 12 + 6) / 6
  CHECK(filter.add(24).value() == 20);
  filter.reset();
  CHECK(filter.add(100).value() == 100);
  CHECK(filter.add(106).value() == 103);
}

TEST_CASE("LowPass equals the direct sum at every reading") {
  const int n = GENERATE(1, 2, 7, 64);
  qb::LowPass filter(n);
  DirectSum direct(n, 0);
  double worst = 0;
  for (int i = 0; i < 500; ++i) {
    const double reading = i * .016 + std::sin(i);
    direct.add(reading);
    worst = std::max(worst, std::abs(filter.add(reading).value() - direct.mean()));
  }
  CHECK(worst < 1e-12);
}

TEST_CASE("LowPass equals the direct sum after a virtual week of TIMER, with its seven midnights") {
  test::Pc pc;
  qb::LowPass filter(64);
  DirectSum direct(64, 43'200);
  double previous = 0, days = 0, mean = 0;
  while (pc.machine.now() < from_seconds(7 * 86'400.0)) {
    const double reading = qb::TIMER().value();
    days += reading < previous ? 1 : 0;
    previous = reading;
    direct.add(reading + days * 86'400);
    mean = filter.add(reading).value();
    wait(pc, .4);
  }
  CHECK(days == 7);
  CHECK(mean == Approx(direct.mean()).epsilon(0).margin(1e-8));
}

TEST_CASE("LowPass keeps its pace across midnight") {
  test::Pc pc({.boot_tick = retrace::first_tick_at(86'395)});
  qb::LowPass filter(64);
  double previous = 0, worst = 0;
  for (int loop = 0; loop < 620; ++loop) {
    const double mean = filter.add(qb::TIMER()).value();
    if (loop > 64) worst = std::max(worst, std::abs(mean - previous - 1. / 62));
    previous = mean;
    wait(pc, 1. / 62);
  }
  CHECK(worst < .002);
  CHECK(previous > 86'404);
}

TEST_CASE("LowPass takes 1 to 32,767 readings") {
  for (const double n : {0., -1., 32'768., 1e30}) CHECK(test::error_of([&] { qb::LowPass bad(n); }) == 5);
  CHECK(qb::LowPass(32'767).add(5).value() == 5);
}

TEST_CASE("fine_timer follows the virtual clock to a few microseconds") {
  test::Pc pc;
  wait(pc, .04);
  const double first = qb::fine_timer().value();
  const retrace::Time start = pc.machine.now();
  double worst = 0, furthest_from_timer = 0;
  for (int i = 0; i < 1000; ++i) {
    wait(pc, .00123);
    const double fine = qb::fine_timer().value();
    worst = std::max(worst, std::abs(fine - first - to_seconds(pc.machine.now() - start)));
    furthest_from_timer = std::max(furthest_from_timer, std::abs(fine - qb::TIMER().value() - .03));
  }
  CHECK(worst < 5e-6);
  CHECK(furthest_from_timer < .04);
}

TEST_CASE("fine_timer leaves the tick in its place") {
  test::Pc pc;
  const retrace::Time tenth_tick = pc.machine.pit().channel(0).next_rise(from_seconds(.52));
  wait(pc, .04);
  qb::fine_timer();
  const retrace::Time slip = pc.machine.pit().channel(0).next_rise(from_seconds(.52)) - tenth_tick;
  CHECK(std::abs(to_seconds(slip)) < 2e-6);
}

TEST_CASE("fine_timer wraps at midnight, and follows a program's own divisor") {
  test::Pc pc({.boot_tick = retrace::ticks_per_day - 3});
  CHECK(qb::fine_timer().value() > 86'399.8);
  wait(pc, .2);
  CHECK(qb::fine_timer().value() == Approx(.2 - 2 * .054925).margin(1e-4));

  qb::OUT(0x43, 0x36);
  qb::OUT(0x40, 0);
  qb::OUT(0x40, 0x40);
  const double before = qb::fine_timer().value();
  wait(pc, .1);
  CHECK(qb::fine_timer().value() - before == Approx(.4).margin(1e-4));
}

TEST_CASE("wait_for_retrace returns once a frame, as retrace begins") {
  test::Pc pc;
  qb::SCREEN(7);
  qb::wait_for_retrace();
  qb::wait_for_retrace();
  const retrace::Time start = pc.machine.now();
  for (int i = 0; i < 60; ++i) qb::wait_for_retrace();
  CHECK(60 / to_seconds(pc.machine.now() - start) == Approx(59.923).margin(.001));
  CHECK(pc.machine.card_now().beam().line(pc.machine.now()) == 225);
}
