// What QBasic under DOSBox cannot show: the devices that it has and Retrace lacks, and exact times.
#include <numeric>
#include <retrace/basic.hpp>
#include <retrace/runner/synthesizer.hpp>

#include "support/bare_pc.hpp"
#include "support/catch.hpp"
#include "support/test_pc.hpp"

using namespace qb;

namespace {

int cmos_register(int index) {
  OUT(0x70, index);
  return INP(0x71);
}

void pass_seconds(retrace::Machine& pc, double seconds) {
  pc.wait_until(pc.now() + retrace::from_seconds(seconds));
}

}  // namespace

TEST_CASE("sound cards and serial ports are found absent, and waits for them end") {
  test::Pc pc;
  pc.machine.stop_at(retrace::from_seconds(1));
  WAIT(0x22C, 0x80, 0xFF);  // Sound Blaster: ready to be written to
  WAIT(0x22E, 0x80);        // it has an answer
  CHECK(INP(0x22A) != 0xAA);
  WAIT(0x08, 2);            // the DMA transfer is over
  WAIT(0x331, 0x40, 0x40);  // MPU-401: ready to be written to
  CHECK(INP(0x330) != 0xFE);
  WAIT(0x3FD, 0x20);  // serial: all is sent
  WAIT(0x3FD, 1, 1);  // nothing more to read
  CHECK((pc.machine.in(0x388) & 0xE0) != 0);
  REQUIRE(pc.warnings.size() == 5);
  CHECK(pc.warnings[0].find("no Sound Blaster") != std::string::npos);
}

TEST_CASE("the CMOS clock follows TIME$ and DATE$, but not a faster tick") {
  test::Pc pc;
  SET_DATE("12-31-1999");
  SET_TIME("23:59:58");
  OUT(0x40, 0);
  OUT(0x40, 1);
  pass_seconds(pc.machine, 1.5);
  CHECK(cmos_register(0) == 0x59);
  OUT(0x70, 0x0A);
  WAIT(0x71, 0x80);
  CHECK(cmos_register(9) == 0x99);
  OUT(0x70, 0x0A);
  WAIT(0x71, 0x80, 0x80);
  std::vector<int> registers;
  for (const int index : {0x32, 9, 8, 7, 6, 4, 2, 0}) registers.push_back(cmos_register(index));
  CHECK(registers == std::vector{0x20, 0, 1, 1, 7, 0, 0, 0});
  CHECK(cmos_register(0x0C) == 0x50);
  CHECK((cmos_register(0x0C) & 0x10) == 0);
}

TEST_CASE("with IRQ 1 masked, codes wait at port 60h") {
  test::Pc pc;
  OUT(0x21, 2);
  for (const char letter : {'a', 'b'}) {
    pc.machine.keyboard().press(pc.machine.now(), retrace::key_for(letter));
    pc.machine.keyboard().release(retrace::key_for(letter));
  }
  CHECK(INKEY().empty());
  CHECK(INP(0x64) == 0x1D);
  CHECK(INP(0x60) == 30);
  CHECK(INP(0x60) == 30 + 128);
  OUT(0x21, 0);
  CHECK(INP(0x64) == 0x1C);
  CHECK(INKEY() == "b");
}

TEST_CASE("command F3h sets the keyboard's repeat") {
  test::Pc pc;
  OUT(0x60, 0xF3);
  OUT(0x60, 0);
  pc.machine.keyboard().press(pc.machine.now(), retrace::key_for('a'));
  pass_seconds(pc.machine, 0.25 + 9.5 / 30);
  CHECK(pc.machine.keyboard().presses() == 11);
}

TEST_CASE("the game port times a joystick's axes") {
  test::Pc pc;
  pc.machine.joystick(0) = {.connected = true, .axes = {-1, 1}, .buttons = {false, true}};
  pc.machine.out(0x201, 0);
  CHECK(pc.machine.in(0x201) == 0xDF);
  pass_seconds(pc.machine, 30e-6);
  CHECK(pc.machine.in(0x201) == 0xDE);
  pass_seconds(pc.machine, 1100e-6);
  CHECK(pc.machine.in(0x201) == 0xDC);
}

TEST_CASE("a pulse of the speaker is heard by its width, even if that is less than a sample") {
  const auto loudness_of = [](std::uint8_t clocks) {
    test::BarePc pc;
    pc.machine.out(0x43, 0x90);
    pc.machine.out(0x42, 1);
    pc.machine.out(0x61, 3);
    pass_seconds(pc.machine, 0.2);  // the cone comes to rest
    const retrace::Time start = pc.machine.now();
    pc.machine.out(0x42, clocks);
    pass_seconds(pc.machine, 120e-6);
    retrace::Synthesizer synthesizer;
    for (const retrace::Tone& tone : pc.tones) {
      if (tone.time == start) synthesizer.take_until(start);
      synthesizer.change(tone);
    }
    const auto samples = synthesizer.take_until(pc.machine.now());
    return -std::accumulate(samples.begin(), samples.end(), 0.0);
  };
  REQUIRE(loudness_of(10) > 0);
  CHECK(loudness_of(60) / loudness_of(10) == Approx(6).epsilon(0.1));
}
