#include "helpers.hpp"
#include "support/errors.hpp"

using namespace qb;
using test::error_of;
using test::row_text;

TEST_CASE("PRINT takes BASIC's types and plain C++ ones") {
  test::Pc pc;
  const Integer whole = 3;
  const String word = "word";
  PRINT << whole << word << 0 << -1.5F << .25 << COMMA << "é" << SEMI;
  PRINT;
  PRINT();
  PRINT << TAB(3) << "x" << SPC(2) << USING("#.#") << 1;
  PRINT.USING("<##>") << 1 << 2;
  WRITE << whole << word << -.5;
  CHECK(pc.transcript == " 3 word 0 -1.5  .25         \x82\n\n  x  1.0\n< 1>< 2>\n3,\"word\",-.5\n");
  CHECK(row_text(4) == "< 1>< 2>");
}

TEST_CASE("An error in an item keeps what was printed and leaves the line open") {
  test::Pc pc;
  const Integer zero;
  CHECK(error_of([&] { PRINT.USING("a#b") << 1 << 1_i / zero << 2; }) == 11);
  PRINT << 5;
  CHECK(pc.transcript == "a1b 5 \n");
}

TEST_CASE("A PRINT in a destructor works while an error unwinds") {
  test::Pc pc;
  struct Farewell {
    ~Farewell() { PRINT << "bye"; }
  };
  CHECK(error_of([] {
          const Farewell farewell;
          LOCATE(0, 0);
        }) == 5);
  CHECK(pc.transcript == "bye\n");
}

TEST_CASE("The time limit can end a run in the middle of a PRINT") {
  test::Pc pc;
  pc.machine.stop_at(pc.machine.now() + retrace::Time{1'000'000});
  const auto for_ever = [] {
    for (;;) PRINT << "a line" << 1;
  };
  CHECK_THROWS_AS(for_ever(), retrace::Stop);
}

TEST_CASE("A function may print inside a PRINT") {
  test::Pc pc;
  const auto function = [] {
    PRINT << "in";
    return 2;
  };
  PRINT << "a" << function() << "b";
  CHECK(pc.transcript == "ain\n 2 b\n");
}

TEST_CASE("Hosts get text from all over the screen in lines") {
  test::Pc pc;
  LOCATE(5, 10);
  PRINT << "Score" << SEMI;
  LOCATE(5, 18);
  PRINT << "7" << SEMI;
  LOCATE(2, 1);
  PRINT << "Lives" << SEMI;
  CLS();
  PRINT << STRING(100, "x");
  CHECK(pc.transcript == "Score   7\nLives\n" + std::string(100, 'x') + "\n");
}
