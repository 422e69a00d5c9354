// Lesson 7: a bar that is moved while the beam draws it tears. Space turns the wait for retrace on and off.
#include <retrace/basic.hpp>
using namespace qb;

namespace program {

Integer x, work, waiting;
String key;

void show_mode() {
  PROCEDURE;
  String mode;
  if (waiting) {
    mode = "Waiting for retrace.";
  } else {
    mode = "Not waiting.        ";
  }
  LOCATE(1, 1);
  PRINT << mode << " Space changes that";
}

// One byte in each row is erased behind the bar, and one is drawn ahead of it.
void move_bar() {
  PROCEDURE;
  LINE({x, 24}, STEP({7, 175}), 0, BF);
  LINE({(x + 64) % 320, 24}, STEP({7, 175}), 11, BF);
  x = (x + 8) % 320;
}

void main() {
  SCREEN(7);
  LINE({0, 24}, STEP({63, 175}), 11, BF);
  show_mode();
  do {
    FOR(work, 1, 2000) {
    }  // stands for the rest of a game
    if (waiting) wait_for_retrace();
    move_bar();
    key = INKEY();
    if (key == " ") {
      waiting = ~waiting;
      show_mode();
    }
  } while ((key == "") | (key == " "));
}

}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }
