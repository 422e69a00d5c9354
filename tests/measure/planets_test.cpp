#include <retrace/lab/experiments.hpp>
#include <retrace/lab/planets_scene.hpp>

#include "measure/observed.hpp"

namespace {

test::Observed planets_on(int page_count, test::Conditions conditions) {
  static int pages = 0;
  pages = page_count;
  const auto program = [] {
    using namespace qb;
    planets::draw_backdrop();
    const Single t0 = TIMER();
    for (int page = 0; INKEY() == ""; page = (page + 1) % pages) {
      planets::t = TIMER() - t0;
      PCOPY(4, page);
      SCREEN(_, _, page, (page + pages - 1) % pages);
      GOSUB(planets::ZeichneBild);
      SCREEN(_, _, _, page);
    }
  };
  return {program, conditions};
}

double share(int count, std::size_t frames) { return count / static_cast<double>(frames); }

}  // namespace

TEST_CASE("measuring the planets gives the figures of the flicker experiment") {
  const int pages = GENERATE(1, 2, 3, 4);
  const char* cpu = GENERATE("486", "p3");
  CAPTURE(pages, cpu);
  const auto known =
      retrace::lab::watch_flicker({.setup = {.cpu = retrace::Cpu::parse(cpu).value()}, .seconds = 4}, pages);
  const auto run = planets_on(pages, {.cpu = cpu, .seconds = 4}).measurement;
  CHECK(share(run.damaged().value(), run.frames.size()) ==
        Approx(share(known.damaged(), known.frames.size())).margin(pages > 2 ? 0 : 0.04));
  CHECK(run.loops_per_second.value() == Approx(known.loops_per_second).epsilon(0.02));
  CHECK(run.paced_by() == retrace::Measurement::Pacer::timer);
}

TEST_CASE("on raw TIMER 70% of the planets' frames repeat, and with its cure under 1%") {
  const auto raw = planets_on(4, {.cpu = "p3", .seconds = 4});
  CHECK(share(raw.repeats, raw.lit.size()) == Approx(0.70).margin(0.015));
  CHECK(raw.measurement.repeated() == raw.repeats);
  CHECK(raw.measurement.stutters());
  const auto cured = planets_on(4, {.cures = "timer", .cpu = "p3", .seconds = 4});
  CHECK(share(cured.repeats, cured.lit.size()) < 0.01);
  CHECK_FALSE(cured.measurement.stutters());
}

TEST_CASE("the planets' stutter is noticed on the default CPU too") {
  CHECK(planets_on(4, {.seconds = 10}).measurement.stutters());
}

TEST_CASE("on two pages the flip cure leaves no frame of the planets damaged") {
  CHECK(planets_on(2, {.cpu = "p3"}).measurement.count(retrace::Damage::late_flip) > 10);
  CHECK(planets_on(2, {.cures = "flip", .cpu = "p3"}).measurement.damaged() == 0);
}
