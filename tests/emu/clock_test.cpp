#include "support/bare_pc.hpp"
#include "support/catch.hpp"

using namespace retrace;
using test::BarePc;

TEST_CASE("DOS turns ticks into hundredths in steps of 5 and 6") {
  std::vector<std::int64_t> readings(10);
  for (int tick = 0; tick < 10; ++tick) readings[tick] = hundredths_from_ticks(tick);
  CHECK(readings == std::vector<std::int64_t>{0, 5, 10, 16, 21, 27, 32, 38, 43, 49});
  CHECK(hundredths_from_ticks(ticks_per_day - 1) == 8'639'994);
}

TEST_CASE("a day is 1,573,040 ticks, and then the date moves on") {
  Machine machine({.boot_tick = 0});
  const auto first_day = machine.dos_clock().date();
  machine.wait_until(1'573'040 * tick_period);
  CHECK(machine.dos_clock().ticks() == 1'573'039);
  CHECK(machine.dos_clock().date() == first_day);
  machine.wait_for_event();
  CHECK(machine.dos_clock().ticks() == 0);
  CHECK(machine.peek(0x470) == 1);
  CHECK(machine.dos_clock().date() == first_day + std::chrono::days{1});
  CHECK(machine.peek(0x470) == 0);
}

TEST_CASE("a time of day is read as its first tick") {
  CHECK(hundredths_from_ticks(*parse_time_of_day("12:00:00")) / 100 == 43'200);
  CHECK(hundredths_from_ticks(*parse_time_of_day("12:00:00") - 1) / 100 == 43'199);
  CHECK(parse_time_of_day("9:06") == parse_time_of_day("09:06:00"));
  for (const char* bad : {"", "12", "24:00:00", "12:60", "12:00:", "1:2:3:4", "-1:00", "noon"}) {
    CHECK_FALSE(parse_time_of_day(bad));
  }
}

TEST_CASE("a smaller divisor on channel 0 speeds the tick up") {
  Machine machine;
  machine.out(0x43, 0x36);
  machine.out(0x40, 0);
  machine.out(0x40, 0x40);
  machine.wait_until(10 * tick_period + PitClocks{1});
  CHECK(machine.dos_clock().ticks_since_boot() == 40);
}

TEST_CASE("statements move the clock, and operators only run up a debt") {
  Machine machine({.cpu = {.cycles = 1'000}});
  const Machine::Active active(machine);
  charge(400);
  CHECK(machine.now() == Time{});
  statement(600);
  CHECK(to_seconds(machine.now()) == Approx(0.001).epsilon(1e-4));
  spend(0, 2'000'000);
  CHECK(to_seconds(machine.now()) == Approx(0.003).epsilon(1e-3));
}

TEST_CASE("machines in one process keep their own time") {
  Machine outer;
  Machine inner;
  const Machine::Active first(outer);
  {
    const Machine::Active second(inner);
    statement(5'000'000);
  }
  CHECK(outer.now() == Time{});
  statement(20'000);
  CHECK(outer.dos_clock().ticks_since_boot() == 0);
  CHECK(inner.dos_clock().ticks_since_boot() == 4);
}

TEST_CASE("a time limit stops the clock exactly there, even in mid-statement") {
  Machine machine;
  const Machine::Active active(machine);
  machine.stop_at(from_seconds(0.5));
  CHECK_THROWS_AS(spend(1'000'000'000), Stop);
  CHECK(machine.now() == from_seconds(0.5));
  CHECK_THROWS_AS(statement(1), Stop);
}

TEST_CASE("the statement hook waits for the end of a long statement") {
  Machine machine;
  const Machine::Active active(machine);
  int calls = 0;
  machine.set_statement_hook([&calls] { ++calls; });
  spend(5'000'000);
  CHECK(calls == 0);
  statement(1);
  statement(1);
  CHECK(calls == 1);
}

TEST_CASE("CPU profiles have names, and any other number is cycles") {
  CHECK(Cpu::parse("486") == Cpu{});
  CHECK(Cpu::parse("3000")->cycles == 3'000);
  for (const char* name : {"xt", "at", "386", "486", "p3", "487"}) CHECK(Cpu::parse(name)->name() == name);
  for (const char* bad : {"", "0", "-5", "fast", "10x", "99999999999"}) CHECK_FALSE(Cpu::parse(bad));
}

TEST_CASE("an unknown port or address is harmless and warned of once") {
  BarePc pc;
  for (int i = 0; i < 3; ++i) {
    pc.machine.out(0x170, 1);
    CHECK(pc.machine.in(0x170) == 0xFF);
    pc.machine.poke(0x90000 + i, 7);
  }
  CHECK(pc.machine.peek(0x90001) == 7);
  CHECK(pc.machine.peek(0xFFA6E + 'A' * 8) == 0x30);
  REQUIRE(pc.warnings.size() == 2);
  CHECK(pc.warnings[0].find("170h") != std::string::npos);
}
