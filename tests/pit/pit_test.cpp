#include <retrace/pit/pit.hpp>

#include "support/catch.hpp"

using namespace retrace;

namespace {

// A count written at clock 0 is taken at clock 1.
Time after(std::int64_t clocks) { return PitClocks{clocks + 1}; }

PitChannel programmed(int mode, int count) {
  PitChannel channel;
  channel.control({}, static_cast<std::uint8_t>(0x30 | mode << 1));
  channel.write({}, static_cast<std::uint8_t>(count));
  channel.write({}, static_cast<std::uint8_t>(count >> 8));
  return channel;
}

std::string wave(const PitChannel& channel, int from, int clocks) {
  std::string levels;
  for (int clock = from; clock < from + clocks; ++clock) levels += channel.output(after(clock)) ? '-' : '_';
  return levels;
}

std::vector<int> counts(const PitChannel& channel, int clocks) {
  std::vector<int> values(clocks);
  for (int clock = 0; clock < clocks; ++clock) values[clock] = channel.count(after(clock));
  return values;
}

}  // namespace

TEST_CASE("the rates follow from the crystal") {
  CHECK(1 / to_seconds(PitClocks{1}) == Approx(13'125'000.0 / 11).epsilon(1e-12));
  CHECK(to_seconds(tick_period) == Approx(0.05492541).epsilon(1e-7));
}

TEST_CASE("mode 0 goes high once and counts on") {
  const PitChannel channel = programmed(0, 3);
  CHECK(wave(channel, 0, 6) == "___---");
  CHECK(counts(channel, 5) == std::vector{3, 2, 1, 0, 65'535});
  CHECK(channel.next_rise({}) == after(3));
  CHECK(channel.next_rise(after(3)) == never);
}

TEST_CASE("mode 2 is low for one clock in N") {
  const PitChannel channel = programmed(2, 4);
  CHECK(wave(channel, 0, 8) == "---_---_");
  CHECK(counts(channel, 6) == std::vector{4, 3, 2, 1, 4, 3});
  CHECK(channel.next_rise(after(4)) == after(8));
}

TEST_CASE("mode 3 is a square wave that counts by two") {
  CHECK(wave(programmed(3, 6), 0, 9) == "---___---");
  CHECK(counts(programmed(3, 6), 7) == std::vector{6, 4, 2, 6, 4, 2, 6});
  CHECK(wave(programmed(3, 5), 0, 8) == "---__---");
  CHECK(counts(programmed(3, 5), 6) == std::vector{5, 4, 2, 5, 2, 5});
  CHECK(programmed(3, 0).next_rise({}) == after(65'536));
  CHECK(programmed(7, 6).mode() == 3);
}

TEST_CASE("modes 1, 4 and 5 fire once") {
  CHECK(wave(programmed(4, 3), 0, 6) == "---_--");
  PitChannel channel = programmed(GENERATE(1, 5), 3);
  CHECK(wave(channel, 0, 6) == "------");
  channel.set_gate(after(8), false);
  channel.set_gate(after(9), true);
  CHECK(wave(channel, 10, 6) == (channel.mode() == 1 ? "___---" : "---_--"));
}

TEST_CASE("a new count waits for the next reload") {
  const auto rewritten = [](int mode) {
    PitChannel channel = programmed(mode, 8);
    channel.write(after(1), 4);
    channel.write(after(1), 0);
    return channel;
  };
  CHECK(wave(rewritten(2), 1, 12) == "------_---_-");
  CHECK(rewritten(2).next_rise(after(1)) == after(8));
  CHECK(wave(rewritten(3), 1, 10) == "---__--__-");
  CHECK(rewritten(3).next_rise(after(1)) == after(6));
}

TEST_CASE("a low gate pauses mode 0 and restarts mode 2") {
  const int mode = GENERATE(0, 2);
  PitChannel channel = programmed(mode, 100);
  channel.set_gate(after(10), false);
  CHECK(channel.count(after(50)) == 90);
  CHECK(channel.next_rise(after(50)) == never);
  channel.set_gate(after(50), true);
  CHECK(channel.count(after(56)) == (mode == 0 ? 84 : 95));
}

TEST_CASE("a latch holds its count until both bytes are read") {
  Pit pit;
  pit.out({}, 0x43, 0x34);
  pit.out({}, 0x40, 0x34);
  pit.out({}, 0x40, 0x12);
  pit.out(after(4), 0x43, 0);
  pit.out(after(9), 0x43, 0);
  CHECK(pit.in(after(300), 0x40) == 0x30);
  CHECK(pit.in(after(600), 0x40) == 0x12);
  CHECK(pit.in(after(0x235), 0x40) == 0xFF);
}

TEST_CASE("access modes reach one byte, and each channel is its own") {
  Pit pit;
  pit.out({}, 0x43, 0x54);
  pit.out({}, 0x41, 18);
  pit.out({}, 0x43, 0xA4);
  pit.out({}, 0x42, 2);
  CHECK(pit.channel(1).divisor() == 18);
  CHECK(pit.channel(2).divisor() == 512);
  CHECK(pit.in(after(1), 0x41) == 17);
  CHECK(pit.in(after(1), 0x42) == 1);
  CHECK_FALSE(pit.channel(0).running());
}
