#include "cli/folder.hpp"

namespace fs = std::filesystem;

using test::Folder;

TEST_CASE("port writes to standard output or to a file") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  REQUIRE(folder.retrace("port a.bas") == 0);
  const std::string cpp = folder.out;
  CHECK_CONTAINS(cpp, "PRINT << 1;");
  CHECK(cpp.find("#line") == std::string::npos);
  REQUIRE(folder.retrace("port a.bas -o a.cpp") == 0);
  CHECK(folder.read("a.cpp") == cpp);
  REQUIRE(folder.retrace("port --lines a.bas") == 0);
  CHECK_CONTAINS(folder.out, "#line 1 \"a.bas\"");
}

TEST_CASE("port -o harms neither its inputs nor an older output") {
  Folder folder;
  folder.write("a.txt", "'$INCLUDE: 'b.bi'\n");
  folder.write("b.bi", "CLS\n");
  fs::create_symlink("a.txt", folder / "link.cpp");
  const std::string output = GENERATE("a.txt", "./b.bi", "link.cpp");
  CHECK(folder.retrace("port a.txt -o " + output) == 2);
  CHECK_CONTAINS(folder.err, "would overwrite the source");
  CHECK(folder.read("a.txt") + folder.read("b.bi") == "'$INCLUDE: 'b.bi'\nCLS\n");

  folder.write("bad.bas", "NEXT\n");
  folder.write("old.cpp", "kept");
  CHECK(folder.retrace("port bad.bas -o old.cpp") == 2);
  CHECK(folder.read("old.cpp") == "kept");
  CHECK(folder.files_in(".") == 5);
}

TEST_CASE("port -o takes only a name for C++, and keeps an older file's permissions") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  for (const std::string name : {"other.Bas", "other.BI", "picture.png"}) {
    folder.write(name, "kept");
    fs::create_symlink(name, folder / (name + ".cpp"));
    for (const std::string& output : {name, name + ".cpp"}) {
      CHECK(folder.retrace("port a.bas -o " + output) == 2);
      CHECK_CONTAINS(folder.err, "-o " + output + ": only a .cpp file");
    }
    CHECK(folder.read(name) == "kept");
  }

  folder.write("A.CC", "old");
  fs::permissions(folder / "A.CC", fs::perms::owner_all);
  CHECK(folder.retrace("port a.bas -o A.CC") == 0);
  CHECK_CONTAINS(folder.read("A.CC"), "PRINT << 1;");
  CHECK(fs::status(folder / "A.CC").permissions() == fs::perms::owner_all);
}

TEST_CASE("bad usage and unusable files give status 2 and the cause") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  folder.write("bad.bas", "x = \"\"\n");
  const auto [words, cause] = GENERATE(table<std::string, std::string>({
      {"", "Usage"},
      {"a.bas --headless", "retrace run a.bas"},
      {"run", "needs a BASIC file"},
      {"run gone.bas", "gone.bas: error: cannot read it"},
      {"port .", "is a folder"},
      {"run bad.bas", "bad.bas:1:5: error: Type mismatch"},
      {"port a.bas -o missing/a.cpp", "cannot write missing/a.cpp"},
  }));
  CHECK(folder.retrace(words) == 2);
  CHECK_CONTAINS(folder.err, cause);
}

TEST_CASE("run takes any file name, passes options on, and names the line of an error") {
  Folder folder;
  folder.write("it's \"$(x)\" a.bas", "PRINT TIME$\nHalve 0\nSUB Halve (n%)\n  PRINT 1 \\ n%\nEND SUB\n");
  const std::string way = GENERATE("", " --compile");
  CHECK(folder.retrace("run --clock 09:30:00 it*.bas --headless" + way) == 1);
  CHECK(folder.out == "09:30:00\n");
  CHECK_CONTAINS(folder.err, "it's \"$(x)\" a.bas:4");
  CHECK_CONTAINS(folder.err, "Division by zero");
  CHECK(folder.retrace("run it*.bas --no-such-option" + way) == 2);
  CHECK((way.empty() ? !fs::exists(folder / "cache") : folder.files_in("cache") == 1));
}

TEST_CASE("no verb hides a failed write to standard output") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  const std::string words = GENERATE("port a.bas", "--help", "--version", "run --help", "port --help",
                                     "lab --help", "lab ticks --seconds 1");
  const auto [redirection, cause] = GENERATE(table<std::string, std::string>(
      {{" >/dev/full", "No space left on device"}, {" >&-", "Bad file descriptor"}}));
  CAPTURE(words, redirection);
  CHECK(folder.retrace(words + redirection) == 2);
  CHECK_CONTAINS(folder.err, "cannot write to standard output: " + cause);
}

TEST_CASE("a hang-up stops a run, but not under nohup") {
  Folder folder;
  // It notes that the hang-up is past, if it lives to see the file that is made afterwards.
  folder.write("a.bas",
               "OPEN \"READY\" FOR OUTPUT AS 1: CLOSE\nON ERROR GOTO Again\nOPEN \"SENT\" FOR INPUT AS 1\n"
               "SLEEP 1\nPRINT \"alive\"\nSYSTEM\nAgain: RESUME\n");
  const auto [launcher, printed] =
      GENERATE(table<std::string, std::string>({{"env", ""}, {"nohup", "alive\n"}}));
  CHECK(folder.run("RETRACE_CACHE=cache env --default-signal=HUP " + launcher +
                   " retrace run a.bas --headless & "
                   "until [ -e READY ]; do sleep .05; done; kill -HUP $!; touch SENT; wait $!") == 0);
  CHECK(folder.out == printed);
}

TEST_CASE("a program sees DOS's environment, and only what --env adds of the host's") {
  Folder folder;
  folder.write("a.bas", "FOR i = 1 TO 7: PRINT ENVIRON$(i); \";\"; : NEXT\n");
  REQUIRE(folder.retrace("run a.bas --headless --env colour=a=b --env SHOWN --env UNSET --env PATH=X",
                         "TOKEN=secret SHOWN=é") == 0);
  CHECK(folder.out == R"(COMSPEC=C:\COMMAND.COM;PROMPT=$p$g;COLOUR=a=b;SHOWN=é;PATH=X;;;)");
  CHECK(folder.retrace("run a.bas --env =x") == 2);
}

TEST_CASE("the option --frames replaces all frames of an earlier run, and no other picture") {
  Folder folder;
  folder.write("a.bas", "SLEEP 1\n");
  folder.write("f/photo.png", "mine");
  REQUIRE(folder.retrace("run a.bas --headless --frames f") == 0);
  REQUIRE(folder.files_in("f") > 50);
  REQUIRE(folder.retrace("run a.bas --headless --frames f --seconds .2") == 0);
  CHECK(folder.files_in("f") < 20);
  folder.write("f/000003.png", "mine");
  CHECK(folder.retrace("run a.bas --headless --frames f") == 2);
  CHECK_CONTAINS(folder.err, "000003.png is not a frame that Retrace made");
  CHECK(folder.read("f/photo.png") + folder.read("f/000003.png") == "minemine");
}

TEST_CASE("the command and every program show the licences of what they contain") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  for (const char* command : {"--licences", "run a.bas --licences"}) {
    REQUIRE(folder.retrace(command) == 0);
    CHECK(folder.out == folder.read(RETRACE_SOURCE_DIR "/NOTICES.txt"));
  }
}
