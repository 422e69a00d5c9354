// The cache, and what can go wrong around the compiler.
#include "cli/folder.hpp"

namespace fs = std::filesystem;
using test::Folder;

TEST_CASE("two runs at once share a cache, and a changed include is compiled anew") {
  Folder folder;
  folder.write("a.bas", "'$INCLUDE: 'b.bi'\n10 GOTO 10\n");
  folder.write("b.bi", "PRINT 1\n");
  const std::string command = "RETRACE_CACHE=cache retrace run a.bas --compile --headless --seconds 1";
  REQUIRE(folder.run(command + " & " + command + " && wait $!") == 0);
  CHECK(folder.out == " 1 \n 1 \n");
  CHECK(folder.files_in("cache") == 1);
  folder.write("b.bi", "PRINT 2\n");
  REQUIRE(folder.run(command) == 0);
  CHECK(folder.out == " 2 \n");
}

TEST_CASE("the cache drops its oldest programs and nothing else") {
  Folder folder;
  folder.write("cache/notes.txt", "kept");
  for (int i = 0; i < 250; ++i) {
    const std::string name = "cache/program-" + std::to_string(i);
    folder.write(name, "x");
    fs::last_write_time(folder / name, fs::file_time_type::clock::now() - std::chrono::hours(1 + i));
  }
  folder.write("a.bas", "SYSTEM\n");
  REQUIRE(folder.retrace("run a.bas --compile --headless") == 0);
  CHECK(folder.files_in("cache") == 201);
  CHECK(fs::exists(folder / "cache/program-0"));
  CHECK_FALSE(fs::exists(folder / "cache/program-249"));
  CHECK(folder.read("cache/notes.txt") == "kept");
}

TEST_CASE("a damaged program in the cache is compiled anew, and a sound one is not") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  REQUIRE(folder.retrace("run a.bas --compile --headless") == 0);
  const std::string entry = "cache/" + fs::directory_iterator(folder / "cache")->path().filename().string();
  const std::string whole = folder.read(entry);
  const std::size_t half = whole.size() / 2;
  for (const std::string& damaged :
       {std::string(), whole.substr(0, 1000), std::string(half, '\0') + whole.substr(half)}) {
    folder.write(entry, damaged);
    CHECK(folder.retrace("run a.bas --compile --headless") == 0);
    CHECK(folder.out == " 1 \n");
  }
  fs::create_hard_link(folder / entry, folder / "same");
  CHECK(folder.retrace("run a.bas --compile --headless") == 0);
  CHECK(fs::equivalent(folder / entry, folder / "same"));
}

#ifndef RETRACE_SANITIZED  // such a build uses only the compiler that made it
TEST_CASE("a missing compiler is explained") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  CHECK(folder.run("RETRACE_CACHE=cache CXX= PATH=. '" RETRACE_BIN_DIR "/retrace' run a.bas --compile") == 2);
  CHECK_CONTAINS(folder.err, "apt install g++");
  CHECK(folder.run("RETRACE_CACHE=cache CXX= PATH=. '" RETRACE_BIN_DIR "/retrace' build a.bas") == 2);
  CHECK_CONTAINS(folder.err, "apt install g++");
  CHECK(folder.retrace("run a.bas --compile", "CXX=no-such-compiler") == 2);
  CHECK_CONTAINS(folder.err, "no-such-compiler");
}

TEST_CASE("a failed compile names its cause") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  const auto [script, cause] = GENERATE(table<std::string, std::string>({
      {"echo 'ld: final link failed: No space left on device' >&2", "No space left on device. Make room in"},
      {"ulimit -f 1; c++ \"$@\"", "Make room in"},
      {"echo 'virtual memory exhausted' >&2", "ran out of memory"},
      {"echo 'In main:'; echo 'port.cpp: error: oops' >&2",
       "please report this line:\n  port.cpp: error: oops"},
      {"sleep 3", "compiling a.bas"},
  }));
  folder.write_script("compiler", script + "\nexit 1");
  CHECK(folder.retrace("run a.bas --compile", "CXX=./compiler") == 2);
  CHECK_CONTAINS(folder.err, "could not build a.bas");
  CHECK_CONTAINS(folder.err, cause);
  CHECK(folder.err.find("install") == std::string::npos);
  CHECK(folder.files_in("cache") == 0);
}

TEST_CASE("a kill during a compile ends all of the compiler, and leaves no file") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  // Like g++, it leaves the work to a process of its own.
  folder.write_script("compiler", "(touch \"$TMPDIR/half.o\" started; sleep 20; touch survived) &\nwait");
  const auto [signal, status] =
      GENERATE(table<std::string, std::string>({{"TERM", "143"}, {"INT", "130"}, {"KILL", "137"}}));
  // Every process inherits descriptor 3, so cat waits for the last of them.
  folder.run(
      "{ RETRACE_CACHE=cache CXX=./compiler env --default-signal retrace run a.bas --compile 3>&1 & "
      "until [ -e started ]; do sleep .05; done; kill -" +
      signal + " $!; wait $!; echo $?; } | cat");
  CHECK(folder.out == status + "\n");
  CHECK_FALSE(fs::exists(folder / "survived"));
  CHECK(folder.files_in("cache") == 0);
}
#endif
