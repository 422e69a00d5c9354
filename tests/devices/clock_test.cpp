#include <random>
#include <retrace/basic.hpp>
#include <retrace/runner/key_script.hpp>

#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/test_pc.hpp"

using namespace qb;

namespace {

std::string plain(const String& text) { return {text.data(), text.size()}; }

}  // namespace

TEST_CASE("TIMER wraps at midnight, and DATE$ moves on") {
  test::Pc pc({.boot_tick = retrace::ticks_per_day - 1});
  CHECK(TIMER().value() == 86'399.94F);
  CHECK(plain(TIME()) == "24:00:00");
  CHECK(plain(DATE()) == "01-01-2000");
  pc.machine.wait_for_event();
  CHECK(TIMER().value() == 0);
  CHECK(plain(DATE()) == "01-02-2000");
}

TEST_CASE("setting TIME$ rewrites the tick count") {
  const test::Pc pc;
  SET_TIME("18:30:15");
  CHECK(plain(TIME()) == "18:30:15");
  CHECK(TIMER().value() == Approx(66'615).margin(0.06));
}

TEST_CASE("a key ends SLEEP and stays in the buffer") {
  test::Pc pc;
  retrace::KeyScript keys("{wait 2}{up}", pc.machine.inputs());
  pc.machine.attach(keys);
  SLEEP();
  CHECK(seconds_since_boot() == Approx(2.02).margin(0.001));
  CHECK(plain(INKEY()) == std::string("\0H", 2));
  CHECK(INKEY().empty());
}

TEST_CASE("WAIT finds the start and the end of retrace") {
  test::Pc pc;
  SCREEN(7);
  pc.frame();
  WAIT(0x3DA, 8);
  CHECK(pc.machine.card_now().beam().line(pc.machine.now()) == 225);
  WAIT(0x3DA, 8, 8);
  CHECK(pc.machine.card_now().beam().line(pc.machine.now()) == 228);
  WAIT(0x3DA, 1, 1);
  CHECK(pc.machine.card_now().beam().line(pc.machine.now()) == 0);
}

TEST_CASE("STICK and STRIG read the joysticks") {
  test::Pc pc;
  pc.machine.joystick(1) = {.connected = true, .axes = {-1, 1}, .buttons = {false, true}, .presses = {1, 0}};
  CHECK(STICK(2).value() == 0);
  CHECK(STICK(0).value() == 0);
  CHECK(STICK(2).value() == 1);
  CHECK(STICK(3).value() == 200);
  CHECK(STRIG(2).value() == -1);
  CHECK(STRIG(2).value() == 0);
  CHECK(STRIG(3).value() == 0);
  CHECK(STRIG(7).value() == -1);
}

TEST_CASE("with any arguments, the device statements work, raise an error or reach the time limit") {
  static constexpr std::array<double, 14> numbers{0,    1,     -1,    8,      37,     0x40, 0x43,
                                                  0x61, 0x3DA, 255.5, 32'767, 65'535, -4e4, 1e30};
  static constexpr std::string_view alphabet = "ABCGLMNOPTXS<>#+-.=;:/ 0123456789";
  std::mt19937 random(1);
  const auto number = [&random] { return numbers[random() % numbers.size()]; };
  test::Pc pc;
  int errors = 0;
  for (int step = 0; step < 4'000; ++step) {
    std::string bytes(random() % 9, ' ');
    for (char& byte : bytes) byte = alphabet[random() % alphabet.size()];
    const Text text(bytes.data(), bytes.size());
    const double a = number();
    const double b = number();
    const std::array<std::function<void()>, 10> statements{
        [&] { SOUND(a, b); }, [&] { PLAY(text); }, [&] { OUT(a, b); },      [&] { INP(a); },
        [&] { WAIT(a, b); },  [&] { SLEEP(a); },   [&] { SET_TIME(text); }, [&] { SET_DATE(text); },
        [&] { STICK(a); },    [&] { STRIG(a); }};
    const retrace::Time limit = pc.machine.now() + retrace::from_seconds(0.002);
    pc.machine.stop_at(limit);
    try {
      errors += test::error_of(statements[random() % statements.size()]) != 0 ? 1 : 0;
      pc.machine.wait_until(limit);
    } catch (const retrace::Stop&) {
      pc.machine.cancel(nullptr);
      pc.machine.resume();
    }
    REQUIRE(pc.machine.now() <= limit);
  }
  CHECK(errors > 1'000);
  CHECK(errors < 3'000);
}
