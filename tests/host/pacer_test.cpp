#include <retrace/runner/pacer.hpp>

#include "support/catch.hpp"

using namespace retrace;
using runner::Pacer;
using namespace std::chrono_literals;

namespace {

double lead_ms(Pacer& pacer, double virtual_seconds, std::chrono::milliseconds wall, double speed = 1) {
  const auto lead = pacer.lead(from_seconds(virtual_seconds), Pacer::Clock::time_point{wall}, speed);
  return std::chrono::duration<double, std::milli>(lead).count();
}

}  // namespace

TEST_CASE("the pacer sleeps when early, makes up for a hiccup and forgives a stall") {
  Pacer pacer;
  CHECK(lead_ms(pacer, 0, 1000ms) == 0);
  CHECK(lead_ms(pacer, 0.020, 1005ms) == Approx(15));
  CHECK(lead_ms(pacer, 0.040, 1140ms) == Approx(-100));
  CHECK(lead_ms(pacer, 0.200, 1150ms) == Approx(50));
  CHECK(lead_ms(pacer, 0.220, 9000ms) == 0);
  CHECK(lead_ms(pacer, 0.221, 9000ms, 0.001) == Approx(1000));
}

TEST_CASE("the pacer locks to a monitor only within half a per cent") {
  CHECK(Pacer::locked_speed(59.923, 60) == Approx(1.00128));
  CHECK(Pacer::locked_speed(70.086, 60) == 1);
  CHECK(Pacer::locked_speed(59.923, 0) == 1);
}

TEST_CASE("the pacer is outrun by a host that stays slow, and not by stalls now and then") {
  Pacer slow, crawling, stalling;
  for (int second = 0; second < 10; ++second) {
    lead_ms(slow, 0.5 * second, second * 1000ms);
    lead_ms(crawling, 0.02 * second, second * 10'000ms);
    lead_ms(stalling, 9.0 * second, second * 10'000ms);
  }
  CHECK(slow.is_outrun());
  CHECK(crawling.is_outrun());
  CHECK_FALSE(stalling.is_outrun());
}
