// Which files `retrace export` packs. web/tests/export.test.ts plays the pages.
#include <set>
#include <sstream>

#include "cli/folder.hpp"

namespace {

using Names = std::set<std::string>;

// The command is copied beside a player that is only the gap for the game, so that no Emscripten is needed.
struct Exporter : test::Shell {
  Exporter() {
    prefix.write("share/retrace/player.html",
                 R"(<!doctype html><!-- Retrace --><script id="data" type="application/json"></script>)");
    std::filesystem::create_directory(prefix / "bin");
    std::filesystem::copy(RETRACE_BIN_DIR "/retrace", prefix / "bin/retrace");
  }

  int export_game(const std::string& options = "") {
    return run("'" + (prefix / "bin/retrace").string() + "' export game/G.BAS " + options);
  }

  // The trial run ends at the first line, so that only the names in the source count.
  Names packed_by_name(const std::string& source) { return packed("IF TIMER THEN SYSTEM\n" + source); }

  Names packed(const std::string& source, const std::string& options = "") {
    write("game/G.BAS", source + '\n');
    const int status = export_game(options);
    INFO(err);
    REQUIRE(status == 0);
    Names names;
    std::istringstream lines(out);
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with("  ") && line[9] != '-') names.insert(line.substr(12));
    }
    CHECK(names.erase("G.BAS") == 1);
    return names;
  }

  void write_all(std::initializer_list<const char*> names) const {
    for (const std::string name : names) write("game/" + name, "PRINT 1\r\n");
  }

  test::ScratchFolder prefix;
};

}  // namespace

TEST_CASE_METHOD(Exporter, "export packs no file for a text that is no file name, and says what it left") {
  write_all({".env", "password.txt", "SCORE.BAS", "notes/diary.txt", "log.txt", "help.txt"});
  CHECK(packed(R"(PRINT ".ENV"; "Password:"; "Score"; "notes\diary.txt": Show "Password"
      ON ERROR GOTO 9
      a$ = "Password": PRINT a$
      a$ = "help": Show a$: PRINT LEN(a$)
      a$ = "help": OPEN a$ + ".TXT" FOR INPUT AS 1
      LINE INPUT typed$: OPEN typed$ + ".TXT" FOR INPUT AS 2: OPEN typed$ FOR INPUT AS 2
      OPEN ".env" FOR INPUT AS 3: OPEN "LOG.TXT" FOR APPEND AS 4
      OPEN "SCORE.BAS" FOR INPUT AS 5: BLOAD "SCORE": FILES "*.TXT": CLOSE: KILL "*.*"
      END
      9 RESUME NEXT
      SUB Show (text$): PRINT text$: END SUB)") == Names{"help.txt"});
  for (const char* name : {"-  .env\n", "-  password.txt\n", "-  SCORE.BAS\n", "-  notes/diary.txt\n"})
    CHECK_CONTAINS(out, name);
  CHECK(read("game/log.txt") == "PRINT 1\r\n");
}

TEST_CASE_METHOD(Exporter, "export follows a name to its file statement") {
  write_all({"PIC01.MAP", "pic02.map", "PIC1.MAP", "world1", "WORLD1.DOC", "7.LVL", "X.LVL", "maps/town.dat",
             "other/town.dat", "a.txt", "b.txt"});
  write("game/LOGO.BAS", "\xFD");
  const auto [source, expected] = GENERATE(table<std::string, Names>({
      {R"(INPUT n$: OPEN "PIC0" + n$ + ".MAP" FOR INPUT AS 1)", {"PIC01.MAP", "pic02.map"}},
      {R"(n$ = INKEY$: OPEN "I", 1, "WORLD" + n$)", {"world1"}},
      {R"(OPEN MID$(STR$(n), 2) + ".LVL" FOR BINARY AS 1)", {"7.LVL"}},
      {R"(OPEN "pic" + STR$(n) + ".map" FOR RANDOM AS 1)", {"PIC01.MAP", "pic02.map", "PIC1.MAP"}},
      {R"(CONST home$ = "C:\QB\MAPS\": OPEN home$ + "TOWN.DAT" FOR INPUT AS 1)", {"maps/town.dat"}},
      {R"(CHDIR "MAPS": OPEN "TOWN.DAT" FOR INPUT AS 1)", {"maps/town.dat"}},
      {"READ f$(1): OPEN f$(n) FOR INPUT AS 1\nDATA 12, \"a.txt\"", {"a.txt"}},
      {"Load \"a\"\nSUB Load (f$): OPEN f$ + \".txt\" FOR INPUT AS 1: END SUB", {"a.txt"}},
      {"Pick f$: OPEN f$ FOR INPUT AS 1\nSUB Pick (g$): g$ = \"b.txt\": END SUB", {"b.txt"}},
      {"OPEN F$ FOR INPUT AS 1\nFUNCTION F$: F$ = \"b.txt\": END FUNCTION", {"b.txt"}},
      {"DEF FNn$ (x$) = x$ + \".txt\"\nOPEN FNn$(\"a\") FOR INPUT AS 1", {"a.txt"}},
      {R"(SHELL "COPY a.txt b.txt >NUL")", {"a.txt"}},
      {R"(f$ = "a.txt" + CHR$(0): PRINT SADD(f$))", {"a.txt"}},
      {R"(BLOAD "logo")", {"LOGO.BAS"}},
  }));
  CAPTURE(source);
  CHECK(packed_by_name(source) == expected);
}

TEST_CASE_METHOD(Exporter,
                 "export packs the programs that are started, and the folders that are saved into") {
  write_all({"PART3.BAS", "end.txt", "slots/mine.sav"});
  write("game/part2.bas", R"(OPEN "END.TXT" FOR INPUT AS 1: BSAVE "SLOTS\" + n$, 0, 1)");
  std::filesystem::create_directory(*this / "game/saves");
  CHECK(packed_by_name(R"(OPEN "SAVES\" + n$ FOR OUTPUT AS 1: PRINT "Part3": CHAIN "PART2")") ==
        Names{"part2.bas", "end.txt", "saves/", "slots/"});
  CHECK_CONTAINS(read("G.html"), "\"saves/\":");
}

TEST_CASE_METHOD(Exporter, "export packs what a trial run opens") {
  write_all({"cave.dat", "next.bas", "other.dat"});
  write("game/index", "cave.dat,next\r\n");
  CHECK(packed(R"(a$ = INPUT$(1): OPEN "INDEX" FOR INPUT AS 1: INPUT #1, a$, b$
      OPEN a$ FOR INPUT AS 2: CHAIN b$)") == Names{"index", "cave.dat", "next.bas"});
}

TEST_CASE_METHOD(Exporter, "export follows no link that leads out or to a hidden file") {
  write("secret", "token=abc\n");
  write_all({".env", "art/real.dat"});
  REQUIRE(run("cd game && ln -s ../secret OUT && ln -s .env IN && ln -s art/real.dat FINE && ln -s .. UP && "
              "ln -s ../../secret art/out") == 0);
  CHECK(packed(R"(OPEN "IN" FOR INPUT AS 1: OPEN "FINE" FOR INPUT AS 2: OPEN "OUT" FOR INPUT AS 3
      OPEN "UP\SECRET" FOR INPUT AS 4)",
               "--add game/art") == Names{"FINE", "art/real.dat"});

  for (const std::string include : {"OUT", "..\\secret", "UP\\secret", ".env"}) {
    CAPTURE(include);
    REQUIRE(run("cp secret secret.bas && ln -sf ../secret game/OUT.BAS && cp secret game/.env.BAS && "
                "cp secret secret.cfg") == 0);
    write("game/G.BAS", "'$INCLUDE: '" + include + (include[1] == '.' ? ".cfg" : "") + "'\n");
    REQUIRE(export_game() == 2);
    CHECK(export_game(err.substr(err.find("--add"))) == 0);
  }
}

TEST_CASE_METHOD(Exporter, "a default output name replaces only what Retrace made") {
  write("game/G.BAS", "END\n");
  write("G.html", "by hand");
  write("G", "data");
  CHECK(export_game() == 2);
  CHECK_CONTAINS(err, "G.html exists, and Retrace did not make it");
  CHECK(run("retrace build game/G.BAS") == 2);
  CHECK_CONTAINS(err, "G exists, and Retrace did not make it");
  CHECK(read("G.html") + read("G") == "by handdata");
  CHECK(export_game("-o G.html") == 0);
  CHECK(export_game() == 0);
}
