// What lets a program start without options.
#include "support/catch.hpp"
#include "support/shell.hpp"

TEST_CASE_METHOD(test::Shell, "the card is an EGA until the program asks for what only a VGA has") {
  const std::string count_frames =
      "t = TIMER: WHILE TIMER - t < 2: WAIT &H3DA, 8, 8: WAIT &H3DA, 8: n = n + 1: WEND\n"
      "PRINT 10 * CINT(n / 20)\n";
  write("CHAINS.BAS", "SCREEN 7: IF n THEN CHAIN \"OTHER\"\n" + count_frames);
  CHECK(run("retrace run CHAINS.BAS --headless") == 0);
  CHECK_CONTAINS(out, " 60");
  write("TALL.BAS", "rows = 50: WIDTH 80, rows\n" + count_frames);
  CHECK(run("retrace run TALL.BAS --headless") == 0);
  CHECK_CONTAINS(out, " 70");
  CHECK(run("retrace run TALL.BAS --headless --adapter ega") == 1);
}

TEST_CASE_METHOD(test::Shell, "a routine of a compiled library is an error only when it is called") {
  write("A.BAS",
        "DECLARE SUB Blit (x%)\nDECLARE FUNCTION Ems% ()\nIF 0 THEN x = Ems\nPRINT \"reached\"\nBlit 1\n");
  CHECK(run("retrace run A.BAS --headless") == 1);
  CHECK_CONTAINS(out, "reached");
  CHECK_CONTAINS(err, "warning");
  CHECK_CONTAINS(err, "library");
  CHECK_CONTAINS(err, "A.BAS:5: error 35");
}

TEST_CASE_METHOD(test::Shell, "an include is sought on the drive too, and the message says where") {
  write("src/A.BAS", "'$INCLUDE: 'B.BI'\n");
  write("disk/OTHER.BI", "");
  CHECK(run("retrace run src/A.BAS --headless --drive disk") != 0);
  CHECK_CONTAINS(err, "was sought in src and in disk");
  write("disk/B.BI", "PRINT \"included\"\n");
  CHECK(run("retrace run src/A.BAS --headless --drive disk") == 0);
  CHECK_CONTAINS(out, "included");
}

TEST_CASE_METHOD(test::Shell, "a speed test that fails names a CPU on which it works") {
  write("A.BAS", "t = TIMER: FOR i = 1 TO 1000: NEXT: s = 50 / (TIMER - t)\n");
  CHECK(run("retrace run A.BAS --headless") == 1);
  const std::size_t advice = err.find("--cpu ");
  REQUIRE(advice != std::string::npos);
  const std::string option = err.substr(advice, err.find_first_of(" .\n`", advice + 6) - advice);
  CHECK(run("retrace run A.BAS --headless " + option) == 0);
  write("B.BAS", "t = TIMER: s = 50 / zero\n");
  CHECK(run("retrace run B.BAS --headless") == 1);
  CHECK(err.find("--cpu") == std::string::npos);
}

TEST_CASE_METHOD(test::Shell, "a program that is named with no verb runs in its own folder") {
  write("game/A.BAS", "OPEN \"MADE\" FOR OUTPUT AS 1: SYSTEM\n");
  CHECK(run("SDL_VIDEODRIVER=dummy retrace game/A.BAS") == 0);
  CHECK(exists(*this / "game/MADE"));
}
