#include <algorithm>

#include "undo/drive.hpp"

namespace fs = std::filesystem;
using test::UndoDrive;

namespace {

const std::string save_again = R"(OPEN "SCORE" FOR APPEND AS 1: PRINT #1, "again")";

}  // namespace

TEST_CASE_METHOD(UndoDrive, "A run that destroys files ends by saying how to get them back") {
  write("it's here/a.txt", "one");
  write("it's here/b.txt", "two");
  const Snapshot before = snapshot();
  REQUIRE(run_basic(R"(KILL "*.*")", "--drive \"it's here\"") == 0);
  CHECK(err.starts_with("P.BAS: changed or deleted a.txt and 1 more; `retrace undo '"));
  CHECK(std::ranges::count(err, '\n') == 1);
  const std::size_t start = err.find('`') + 1;
  const std::string advice = err.substr(start, err.rfind('`') - start);

  REQUIRE(run(advice + " --list") == 0);
  CHECK_CONTAINS(out, "it's here/b.txt");
  CHECK(snapshot() != before);
  REQUIRE(run(advice) == 0);
  CHECK(snapshot() == before);
}

TEST_CASE_METHOD(UndoDrive,
                 "A run that only reads, or makes new files, keeps nothing and hides no other run") {
  write("OLD", "old");
  write("GONE", "gone");
  REQUIRE(run_basic(R"(KILL "GONE")") == 0);
  REQUIRE(run_basic(R"(DEF SEG = &HB800: OPEN "OLD" FOR RANDOM AS 1: GET 1: CLOSE: OPEN "OLD" FOR APPEND AS 1
      MKDIR "X": BSAVE "X\A", 0, 1: BSAVE "X\A", 0, 2: NAME "X" AS "Y": BSAVE "T.T", 0, 1: KILL "T.T")") ==
          0);
  CHECK(err.empty());
  REQUIRE(run("retrace undo") == 0);
  CHECK(read("GONE") == "gone");
  CHECK(fs::exists(path() / "Y/A.BAS"));
  CHECK(run("retrace undo") == 1);
  CHECK_CONTAINS(err, "Nothing to undo");
}

TEST_CASE_METHOD(UndoDrive, "Undo loses nothing newer") {
  for (const char* name : {"EDITED", "REMADE", "LEFT"}) write(name, "1994");
  REQUIRE(run_basic(R"(KILL "REMADE"
      FOR i = 1 TO 3: READ f$: OPEN f$ FOR OUTPUT AS 1: PRINT #1, "run wrote "; f$: CLOSE: NEXT
      DATA EDITED, LEFT, NEW)") == 0);
  write("EDITED", "by hand");
  write("EDITED.newer", "other");
  write("REMADE/inside", "by hand");
  write("NEW", "by hand");
  REQUIRE(run("retrace undo") == 0);
  CHECK(read("EDITED") + read("REMADE") + read("LEFT") == "199419941994");
  for (const char* name : {"EDITED.newer-2", "REMADE.newer/inside", "NEW"}) CHECK(read(name) == "by hand");
  CHECK(read("EDITED.newer") == "other");
  CHECK(is_stored("run wrote LEFT"));
}

TEST_CASE_METHOD(UndoDrive, "A run that is killed in mid-write can be undone, but not while it lasts") {
  const std::string writing =
      GENERATE(as<std::string>{}, R"(BSAVE "A.", 0, 9)", R"(SHELL "COPY B A")",
               R"(OPEN "A" FOR OUTPUT AS 1: PRINT #1, 1: CLOSE)", R"(NAME "D" AS "E": NAME "E" AS "D")");
  for (const char* name : {"A", "B", "D/F"}) write(name, name);
  const Snapshot before = snapshot();
  run(command_for("DO: " + writing + ": IF n = 0 THEN MKDIR \"READY\": n = 1\nLOOP") +
      " --quiet --cpu 10000000 & until [ -e READY ]; do sleep .02; done; retrace undo; kill -9 $!; wait");
  CHECK_CONTAINS(err, "P.BAS is still running");
  REQUIRE(run("for journal in $(find \"$XDG_STATE_HOME\" -name journal); do printf 'kept \"/cut' >>$journal; "
              "done") == 0);
  REQUIRE(run("retrace undo") == 0);
  CHECK(snapshot() == before);
}

TEST_CASE_METHOD(UndoDrive, "A change is refused if the old file cannot be kept") {
  write("A", "old");
  write("HUGE", "");
  fs::resize_file(path() / "HUGE", std::uintmax_t{2} << 30);
  const auto [setting, statement, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"XDG_STATE_HOME=/dev/null ", R"(KILL "A")", "set XDG_STATE_HOME"},
      {"XDG_STATE_HOME= HOME= ", R"(OPEN "A" FOR OUTPUT AS 1)", "neither HOME nor XDG_STATE_HOME"},
      {"", R"(KILL "HUGE")", "at most 1 GB"},
  }));
  CHECK(run(setting + command_for("BSAVE \"NEW\", 0, 1: " + statement)) == 1);
  CHECK_CONTAINS(err, "error 70");
  CHECK_CONTAINS(err, cause);
  CHECK(read("A") == "old");
  CHECK(fs::exists(path() / "HUGE"));
  CHECK(fs::exists(path() / "NEW.BAS"));
  CHECK(run("retrace undo") == 1);
}

TEST_CASE_METHOD(UndoDrive, "A program cannot reach the old files, even if they lie on its drive") {
  write("A", "old");
  const std::string setting = "XDG_STATE_HOME=$PWD/state ";
  REQUIRE(run(setting + command_for(R"(KILL "A")")) == 0);
  for (const char* statement : {R"(NAME "STATE" AS "X")", R"(MKDIR "STATE\RETRACE\UNDO\X")"})
    CHECK(run(setting + command_for(statement)) == 1);
  REQUIRE(run(setting + "retrace undo") == 0);
  CHECK(read("A") == "old");
}

TEST_CASE_METHOD(UndoDrive, "A game that saves at every run pushes out neither the original nor an edit") {
  write("SCORE", "1994");
  const std::string many_runs = "for i in $(seq 35); do " + command_for(save_again) + "; done";
  REQUIRE(run(many_runs) == 0);
  write("SCORE", "by hand");
  REQUIRE(run(many_runs) == 0);
  REQUIRE(run("retrace undo --list | grep -c P.BAS") == 0);
  CHECK(out == "52\n");
  REQUIRE(run("while retrace undo >/dev/null; do head -n 1 SCORE; echo; done") == 0);
  CHECK_CONTAINS(out, "\nby hand\n");
  CHECK(read("SCORE") == "1994");
}

TEST_CASE_METHOD(UndoDrive, "An undo that fails half way goes on from there") {
  write("A", "one");
  write("SUB/B", "two");
  const Snapshot before = snapshot();
  REQUIRE(run_basic(R"(KILL "SUB\B": KILL "A")") == 0);
  REQUIRE(run("rmdir SUB && touch SUB") == 0);
  CHECK(run("retrace undo") == 2);
  CHECK_CONTAINS(err, "Nothing is lost");
  REQUIRE(run("rm SUB && retrace undo") == 0);
  CHECK(snapshot() == before);
}

TEST_CASE_METHOD(UndoDrive, "A journal of format 1 opens, and one of a later format is left alone") {
  const fs::path drive = fs::canonical(path());
  const std::string folder = "retrace/undo" + drive.string() + "/run@1/";
  const std::string steps = "kept \"" + drive.string() + "/A\" \"1-A\"\nended \"original\" \"\"\n";
  state.write(folder + "1-A", "old");
  state.write(folder + "journal", "retrace-undo \"2\" \"P.BAS\"\n" + steps);
  CHECK(run("retrace undo") == 2);
  CHECK_CONTAINS(err, "newer Retrace");
  state.write(folder + "journal", "retrace-undo \"1\" \"P.BAS\"\n" + steps);
  REQUIRE(run("retrace undo") == 0);
  CHECK(read("A") == "old");
}

TEST_CASE_METHOD(UndoDrive, "An edited port that is ported over comes back") {
  write("a.bas", "CLS\n");
  REQUIRE(run("retrace port a.bas -o a.cpp && retrace port a.bas -o a.cpp") == 0);
  CHECK(err.empty());
  write("a.cpp", "by hand");
  REQUIRE(run("retrace port a.bas -o a.cpp") == 0);
  CHECK_CONTAINS(err, "retrace undo");
  REQUIRE(run("retrace undo") == 0);
  CHECK(read("a.cpp") == "by hand");
}
