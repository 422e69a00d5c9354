// `retrace build`, and the user's own C++.
#include "cli/folder.hpp"

namespace fs = std::filesystem;
using test::Folder;

namespace {

void write_two_files(const Folder& folder) {
  folder.write("word.hpp", "#include <retrace/basic.hpp>\nvoid greet();\n#define WORD \"one\"\n");
  folder.write("-greet.cpp",
               "#include \"word.hpp\"\nqb::String word = WORD;\nvoid greet() { qb::PRINT << word; }\n");
  folder.write(
      "my main.cpp",
      "#include \"word.hpp\"\nint main(int argc, char** argv) { return qb::run(argc, argv, greet); }\n");
}

}  // namespace

TEST_CASE("a built program needs only SDL2 and the C library, and names the line of an error") {
  Folder folder;
  folder.write("Game.BAS", "SCREEN 13\nPRINT \"é\"; 1 / 4\nPRINT 1 \\ x%\n");
  for (int time = 0; time < 2; ++time) REQUIRE(folder.retrace("build Game.BAS") == 0);
  REQUIRE(folder.run("mkdir far && mv Game far && rm -r cache Game.BAS") == 0);
  CHECK(folder.run("far/Game --headless --screenshot a.png --record a.gif") == 1);
  CHECK(folder.out == "é .25 \n");
  CHECK_CONTAINS(folder.err, "Game.BAS:3: error 11");
  CHECK(folder.read("a.png").starts_with("\x89PNG"));
  CHECK(folder.read("a.gif").starts_with("GIF"));
#ifndef RETRACE_SANITIZED
  REQUIRE(folder.run(R"(readelf -d far/Game | sed -En 's/.*(NEEDED|PATH).*\[(.*)\]/\2/p' |)"
                     R"(grep -Ev '^(ld-|lib[cm]\.so)')") == 0);
  CHECK(folder.out == "libSDL2-2.0.so.0\n");
#endif
}

TEST_CASE("a built program runs machine code, and can be undone") {
  Folder folder;
  // push bp; mov bp,sp; mov bx,[bp+6]; inc word [bx]; pop bp; retf 2
  folder.write("a.bas",
               "code$ = MKL$(&H8BE58955) + MKL$(&H7FF065E) + MKL$(&H2CA5D)\n"
               "n% = 41: CALL ABSOLUTE(n%, SADD(code$)): PRINT n%: KILL \"A.BAS\"\n");
  REQUIRE(folder.retrace("build a.bas -o game") == 0);
  CHECK(folder.run("./game --headless") == 0);
  CHECK(folder.out == " 42 \n");
  CHECK(folder.run("test ! -e a.bas && retrace undo") == 0);
  CHECK_CONTAINS(folder.read("a.bas"), "CALL ABSOLUTE");
}

TEST_CASE("a built program finds its data beside itself, and knows nothing of where it was made") {
  Folder folder;
  folder.write("my-desk/a.bas", "OPEN \"LEVEL.DAT\" FOR INPUT AS 1: LINE INPUT #1, a$: PRINT a$\n");
  folder.write("my-desk/LEVEL.DAT", "made here");
  folder.write("far/level.dat", "sent along");
  REQUIRE(folder.retrace("build my-desk/a.bas -o far/game") == 0);
#ifndef RETRACE_SANITIZED  // a sanitizer keeps places of its own
  CHECK(folder.read("far/game").find("my-desk") == std::string::npos);
#endif
  CHECK(folder.run("far/game --headless && mkdir bin && ln -s ../far/game bin && PATH=bin game --headless") ==
        0);
  CHECK(folder.out == "sent along\nsent along\n");
}

TEST_CASE("several C++ files build into one program") {
  Folder folder;
  write_two_files(folder);
  REQUIRE(folder.retrace("build -o 'a game' -- 'my main.cpp' -greet.cpp") == 0);
  CHECK(folder.run("'./a game' --headless") == 0);
  CHECK(folder.out == "one\n");
}

TEST_CASE("C++ is compiled again when a header changes, and only then") {
  Folder folder;
  write_two_files(folder);
  const std::string words = "run 'my main.cpp' -greet.cpp --headless";
  for (int i = 0; i < 2; ++i) {
    REQUIRE(folder.retrace(words) == 0);
    CHECK(folder.out == "one\n");
    CHECK(folder.files_in("cache") == 1);
  }
  REQUIRE(folder.run("sed -i s/one/two/ word.hpp") == 0);
  REQUIRE(folder.retrace(words) == 0);
  CHECK(folder.out == "two\n");
}

TEST_CASE("C++ names the line of an error, unless it was built to be given away") {
  Folder folder;
  folder.write("a.cpp",
               "#include <retrace/basic.hpp>\nvoid play() {\n  qb::SCREEN(99);\n  qb::CLS();\n}\n"
               "int main(int argc, char** argv) { return qb::run(argc, argv, play); }\n");
  CHECK(folder.retrace("run --headless a.cpp") == 1);
  CHECK_CONTAINS(folder.err, "a.cpp:3: error 5");
  REQUIRE(folder.retrace("build a.cpp") == 0);
  CHECK(folder.run("./a --headless") == 1);
  CHECK(folder.err == "a: error 5: Illegal function call\n");
}

TEST_CASE("a failed build shows the compiler's words, and keeps the older program") {
  Folder folder;
  folder.write("a.cpp", "\nint main() { return Killed; }\n");
  folder.write("game", "old");
  CHECK(folder.retrace("build a.cpp -o game") == 2);
  CHECK_CONTAINS(folder.err, "a.cpp:2:");
  CHECK(folder.read("game") == "old");
  CHECK(folder.files_in(".") == 3);
}

TEST_CASE("build refuses what would harm a source, before it compiles") {
  Folder folder;
  folder.write("a.bas", "'$INCLUDE: 'part.txt'\n");
  folder.write("a.cpp", "#include \"part.txt\"\n");
  folder.write("part.txt", "\n");
  folder.write("b.cpp", "kept");
  fs::create_symlink("b.cpp", folder / "link");
  const auto [words, cause] = GENERATE(table<std::string, std::string>({
      {"a.bas -o ./a.bas", "would overwrite the source"},
      {"a.bas -o part.txt", "would overwrite the source"},
      {"a.cpp -o part.txt", "would overwrite the source"},
      {"part.txt -o part.txt", "would overwrite the source"},
      {"-o b.cpp a.cpp", "names a source"},
      {"a.bas -o link", "names a source"},
      {"a.bas -o none/game", "cannot write none/game"},
      {"a.bas -o .", "Is a directory"},
      {"a.bas a.cpp", "one BASIC file"},
      {"gone.cpp", "cannot read gone.cpp: No such file"},
  }));
  CHECK(folder.retrace("build " + words) == 2);
  CHECK_CONTAINS(folder.err, cause);
  CHECK(folder.read("part.txt") + folder.read("b.cpp") == "\nkept");
}

TEST_CASE("a depfile lists the includes as Make spells them") {
  Folder folder;
  folder.write("a #1.bas", "'$INCLUDE: 'b$.bi'\n");
  folder.write("b$.bi", "CLS\n");
  REQUIRE(folder.retrace("port a*.bas -o a.cpp --depfile a.d") == 0);
  const std::string here = fs::canonical(folder.path()).string();
  CHECK(folder.read("a.d") == here + "/a.cpp: " + here + "/a\\ \\#1.bas " + here + "/b$$.bi\n");
  CHECK(folder.retrace("port a*.bas -o a.cpp --depfile 'b$.bi'") == 2);
  CHECK(folder.read("b$.bi") == "CLS\n");
}

TEST_CASE("a packed program has its files wherever it lies, and keeps what it saves") {
  Folder folder;
  folder.write("game/SECRET.TXT", "not for friends");
  folder.write("game/maps/one.dat", "41");
  const bool is_cpp = GENERATE(false, true);
  folder.write("game/a.bas", R"(OPEN "MAPS\ONE.DAT" FOR INPUT AS 1: INPUT #1, n: CLOSE: PRINT n
      OPEN "MAPS\ONE.DAT" FOR OUTPUT AS 1: PRINT #1, n + 1: OPEN "SECRET.TXT" FOR APPEND AS 2)");
  REQUIRE(folder.retrace("port game/a.bas -o game/a.cpp") == 0);
  REQUIRE(folder.retrace(is_cpp ? "build game/a.cpp --pack -o sent" : "build game/a.bas --pack -o sent") ==
          0);
  CHECK_CONTAINS(folder.out, "2  maps/one.dat");
  CHECK_CONTAINS(folder.out, "-  SECRET.TXT");
  CHECK(folder.read("sent").find("not for friends") == std::string::npos);
  CHECK(folder.run("rm -r game && ./sent --headless && ./sent --headless") == 0);
  CHECK(folder.out == " 41 \n 42 \n");
}

TEST_CASE("an .exe says what to install, and never gets a Linux program") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  CHECK(folder.run("PATH=. '" RETRACE_BIN_DIR "/retrace' build a.bas -o a.EXE") == 2);
  CHECK_CONTAINS(folder.err, "apt install g++-mingw-w64-x86-64-posix");
  CHECK(!fs::exists(folder / "a.EXE"));
}
