#include <retrace/host/child.hpp>

#include "support/catch.hpp"

TEST_CASE("a child that hangs is given up, and one that crashes has failed") {
  using namespace std::chrono_literals;
  const auto hung = retrace::platform::run_within(1s, {"sleep", "1000"}, ".");
  CHECK((hung.was_too_slow && !hung.succeeded));
  const auto crashed = retrace::platform::run_within(200s, {"sh", "-c", "kill -KILL $$"}, ".");
  CHECK((!crashed.was_too_slow && !crashed.succeeded));
}
