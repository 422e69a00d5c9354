// What the X-ray learns of a running program.
#include <map>
#include <retrace/basic/error.hpp>

#include <retrace/host/compiled_program.hpp>
#include "support/scratch_folder.hpp"
#include "xray/watched_run.hpp"

using namespace retrace;
using test::spelled;
using test::WatchedRun;

void subject_at_level_0();
void subject_at_level_2();

namespace {

// By line, what was seen when it last ran.
std::map<int, std::string> values_by_line(const std::string& source) {
  WatchedRun run(source);
  std::map<int, std::string> seen;
  run.watch.call = [&] { seen[run.inspector.place().line()] = spelled(run.inspector.look()); };
  run.run();
  return seen;
}

// By the comment of each line.
std::map<std::string, Inspector::Inspection> sights_of(void (*subject)()) {
  test::Pc pc;
  const auto program = host::compiled(subject);
  Inspector* const inspector = &program->inspector();
  runner::Display display(pc.machine.observers());
  test::add_xray(display, pc, *inspector).expect_user();
  display.show_xray(true);
  std::map<std::string, Inspector::Inspection> seen;
  test::StatementWatch watch;
  watch.call = [&] {
    const Inspector::Inspection sight = inspector->look();
    if (!sight.place.is_known()) return;  // the last call may be a jump
    const Inspector::Listing listing = inspector->listing(sight.place.file());
    REQUIRE(listing.name == "subject.cpp");
    const std::string& line = listing.lines[sight.place.line() - 1];
    if (const auto comment = line.find("// "); comment != line.npos) seen[line.substr(comment + 3)] = sight;
  };
  pc.machine.attach(watch);
  CHECK_THROWS_AS(subject(), Stop);
  seen["last"] = inspector->look();
  return seen;
}

}  // namespace

TEST_CASE("a line's variables are shown as BASIC prints them, each once") {
  auto seen = values_by_line(R"(CONST top = 5, who$ = "me"
TYPE Spot: x AS INTEGER: tag AS STRING * 2: END TYPE
DIM s(3) AS Spot, one AS Spot, grid&(2, 2)
a% = -3: B! = .5: c# = 1# / 3
t$ = who$ + STR$(A% + a% + top)
i = 1: s(i + 1).x = 7: s(2).tag = "ok"
one = s(2)
grid&(i, INT(b! * 4)) = 70000
FOR n = 1 TO 2
NEXT
SELECT CASE a%
CASE top, -3
END SELECT)");
  CHECK(seen[4] == "a%=-3 B!=.5 c#=.3333333333333333");
  CHECK(seen[5] == R"(t$="me-1" who$="me" A%=-3 top=5)");
  CHECK(seen[6] == R"(i=1 s(2).x=7 s(2).tag="ok")");
  CHECK(seen[7] == R"(one.x=7 one.tag="ok" s(2).x=7 s(2).tag="ok")");
  CHECK(seen[8] == "grid&(1,2)=70000 i=1 b!=.5");
  CHECK(seen[10] == "n=3");
  CHECK(seen[12] == "a%=-3 top=5");
}

TEST_CASE("in a procedure the values are those of the innermost call") {
  WatchedRun run(R"(DIM SHARED total
DIM list2(2): x = 100
Down 2, list2()
SUB Down (n, a())
  x = n * 10
  IF n > 0 THEN Down n - 1, a()
  a(n) = x + total: total = total + 1
END SUB)");
  std::vector<std::string> seen;
  run.watch.call = [&] {
    const Inspector::Inspection sight = run.inspector.look();
    if (sight.place.line() == 7) seen.push_back(sight.routine + ": " + spelled(sight));
  };
  run.run();
  REQUIRE(seen.size() == 6);
  CHECK(seen[1] == "SUB Down: a(0)=0 n=0 x=0 total=1");
  CHECK(seen[5] == "SUB Down: a(2)=22 n=2 x=20 total=3");
}

TEST_CASE("looking calls no FUNCTION, draws no random number, makes no array and takes no time") {
  const std::string source = R"(DIM a(3): big = 1E+30
IF 0 THEN PRINT a(Count), a(RND), a(9), a(big), a(1 \ z%), late(1), a(late(1))
n = 20: DIM late2(n): IF 0 THEN PRINT late2(15)
PRINT Count; RND
FUNCTION Count STATIC: n = n + 1: Count = n: END FUNCTION)";
  WatchedRun watched(source);
  std::string seen;
  watched.watch.call = [&] {
    if (const auto sight = watched.inspector.look(); sight.place.line() == 2) seen = spelled(sight);
  };
  watched.run();
  CHECK(seen == "a(9)=out of range big=1E+30 z%=0");
  const Time took = watched.pc.machine.now();
  const std::string printed = watched.pc.transcript;
  WatchedRun unwatched(source);
  unwatched.display.show_xray(false);
  unwatched.run();
  CHECK(unwatched.pc.transcript == printed);
  CHECK(unwatched.pc.machine.now() == took);
}

TEST_CASE("the last sight is of where the program ended") {
  const std::string ending = GENERATE("IF y THEN END", "y = y / 0", "WHILE y: WEND");
  WatchedRun run(
      "ON ERROR GOTO Mend: ERROR 5: ON ERROR GOTO 0\nOuter\nMend: RESUME NEXT\n"
      "SUB Outer: y = 1: Inner: END SUB\nSUB Inner: y = 2\n" +
      ending + "\nEND SUB");
  run.pc.machine.stop_at(from_seconds(0.05));
  if (ending == "y = y / 0") {
    CHECK_THROWS_AS(run.run(), qb::Error);
  } else {
    run.run();
  }
  const Inspector::Inspection sight = run.inspector.look();
  CHECK(sight.ended);
  CHECK(sight.place.line() == 6);
  CHECK(sight.routine == "SUB Inner");
  CHECK(spelled(sight) == "y=2");
}

TEST_CASE("an $INCLUDE's lines are its own") {
  const test::ScratchFolder folder;
  folder.write("MAIN.BAS", "SCREEN 13\r\nc = 9\r\n'$INCLUDE: 'DOT.BI'\r\n");
  folder.write("DOT.BI", "' caf\x82\r\n\tPSET (5, 6), c\r\n");
  WatchedRun run(language::load_file(folder / "MAIN.BAS"), Adapter::vga);
  Inspector::Inspection last;
  run.watch.call = [&] { last = run.inspector.look(); };
  run.run();
  CHECK(last.place == Place(2, 1));
  CHECK(spelled(last) == "c=9");
  CHECK(quote_line(run.inspector.listing(1), 1) == "' caf\x82");
  run.pc.frame();
  CHECK(run.click_pixel(5, 6).author == "drawn by DOT.BI:2: PSET (5, 6), c");
}

TEST_CASE("the running line is marked wherever it stands, and a long one is wrapped") {
  std::string source;
  for (int line = 1; line <= 40; ++line)
    source += line % 4 == 0 ? "x = 0 '" + std::string(90, '-') + "\n" : "x = 1\n";
  WatchedRun run(source);
  run.watch.call = [&] {
    const Image& picture = run.display.picture();
    int marked = 0;
    for (int y = 0; y < picture.height; ++y)
      marked += picture.at(layout::source.x, y) == ink::running ? 1 : 0;
    CHECK(marked == (run.inspector.place().line() % 4 == 0 ? 2 : 1) * Canvas::row);
  };
  run.run();
}

TEST_CASE("C++ with debug information shows its line and its function, optimised or not") {
  auto seen = sights_of(subject_at_level_0), optimised = sights_of(subject_at_level_2);
  CHECK(seen["main"].routine == "subject_at_level_0");
  CHECK(seen["function"].routine == "show");
  CHECK(seen["member"].routine == "draw");
  CHECK(seen["lambda"].place.is_known());
  CHECK(seen["last"].ended);
  CHECK(seen["last"].routine == "subject_at_level_0");
  for (const char* line : {"main", "function", "member"}) CHECK(optimised[line].place == seen[line].place);
}
