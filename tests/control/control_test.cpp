// What the recorded suites cannot show: keys, and the errors that end a program.
#include <retrace/basic.hpp>

#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/test_pc.hpp"

using namespace qb;
using test::error_of;

namespace {

int visits = 0;
void visit() { ++visits; }

void press(test::Pc& pc, retrace::Key key) {
  pc.machine.keyboard().press(pc.machine.now(), key);
  pc.machine.keyboard().release(key);
  pc.machine.wait_for_event();
  FOREVER();
}

void recurse() { GOSUB(recurse); }

}  // namespace

TEST_CASE("the clock ends loops that do nothing") {
  test::Pc pc;
  pc.machine.stop_at(retrace::from_seconds(1));
  const auto endless_do = [] {
    while (FOREVER()) {
    }
  };
  const auto endless_goto = [] {
    again:
      GOTO(again);
  };
  CHECK_THROWS_AS(GENERATE(true, false) ? endless_do() : endless_goto(), retrace::Stop);
}

TEST_CASE("runaway recursion is error 28, which no handler sees") {
  const test::Pc pc;
  visits = 0;
  CHECK(error_of([] {
          MODULE([] {
            ON_ERROR_GOTO(visit);
            TRY(recurse());
          });
        }) == error::out_of_stack_space);
  CHECK(visits == 0);
}

TEST_CASE("a handler that does not resume ends the program") {
  const test::Pc pc;
  static void (*handler)() = nullptr;
  const auto outcome = [](void (*with)()) {
    handler = with;
    CLEAR({});
    return error_of([] {
      MODULE([] {
        ON_ERROR_GOTO(handler);
        TRY(ERROR(53));
      });
    });
  };
  CHECK(outcome([] { RESUME_NEXT(); }) == 0);
  CHECK(outcome([] {}) == error::no_resume);
  CHECK(outcome([] { ON_ERROR_GOTO_0(); }) == 53);
  CHECK(outcome([] { TRY(ERROR(61)); }) == 61);
}

TEST_CASE("an element is not written back to an array that has gone") {
  const test::Pc pc;
  Array<String> names(DYNAMIC);
  DIM(names, 3);
  const auto rename = [&](String& name) {
    name = "a name too long to be kept in the String itself";
    ERASE(names);
  };
  rename(BYREF(names(2), names));
  DIM(names, 3);
  CHECK(names(2).empty());
}

TEST_CASE("a trapped key runs its subroutine and never reaches INKEY$") {
  test::Pc pc;
  visits = 0;
  const retrace::Key up{retrace::scan::up};
  ON_KEY(11, visit);
  KEY_TRAP(11, ON);
  press(pc, up);
  CHECK(visits == 1);

  KEY_TRAP(11, STOP);
  press(pc, up);
  CHECK(visits == 1);
  KEY_TRAP(11, ON);
  CHECK(visits == 2);
  CHECK(INKEY().empty());

  KEY_TRAP(0, OFF);
  press(pc, up);
  CHECK(visits == 2);
  CHECK(INKEY().size() == 2);
}

TEST_CASE("a key of the user's is trapped only with its shift keys") {
  test::Pc pc;
  visits = 0;
  KEY(15, CHR(4) + CHR(57));  // Ctrl+Space
  ON_KEY(15, visit);
  KEY_TRAP(15, ON);
  press(pc, {retrace::scan::space});
  CHECK(visits == 0);
  pc.machine.keyboard().press(pc.machine.now(), {retrace::scan::control});
  press(pc, {retrace::scan::space});
  CHECK(visits == 1);
}

TEST_CASE("a trap sees shift keys and releases before the BIOS does") {
  test::Pc pc;
  visits = 0;
  const retrace::Key shift{retrace::scan::left_shift};
  KEY(15, CHR(1) + CHR(42 + 128));
  ON_KEY(15, visit);
  KEY_TRAP(15, ON);
  pc.machine.keyboard().press(pc.machine.now(), shift);
  pc.machine.keyboard().release(shift);
  SLEEP(1);
  CHECK(visits == 1);
  CHECK(pc.machine.peek(0x417) == retrace::shift_flag::left_shift);  // it stays down, as in QBasic
}

TEST_CASE("a joystick button fires its trap") {
  test::Pc pc;
  visits = 0;
  ON_STRIG(4, visit);
  STRIG_TRAP(4, ON);
  ++pc.machine.joystick(0).presses[1];
  SLEEP(1);
  FOREVER();
  CHECK(visits == 1);
}
