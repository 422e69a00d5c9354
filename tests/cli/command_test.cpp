#include "porter/porting.hpp"
#include "support/shell.hpp"

namespace fs = std::filesystem;

namespace {

/// A shell with a cache of its own.
struct Folder : test::Shell {
  int retrace(const std::string& words, const std::string& environment = "") {
    return run("RETRACE_CACHE=cache " + environment + " retrace " + words);
  }

  std::ptrdiff_t files_in(const std::string& name) const {
    return std::distance(fs::directory_iterator(*this / name), {});
  }
};

}  // namespace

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

TEST_CASE("bad usage and unusable files give status 2 and the cause") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  folder.write("bad.bas", "x = \"\"\n");
  const auto [words, cause] = GENERATE(table<std::string, std::string>({
      {"", "Usage"},
      {"a.bas", "retrace run a.bas"},
      {"run", "needs a BASIC file"},
      {"run gone.bas", "gone.bas: error: cannot read it"},
      {"port .", "is a folder"},
      {"run bad.bas", "bad.bas:1:5: error: Type mismatch"},
      {"port a.bas -o missing/a.cpp", "cannot write missing/a.cpp"},
      {"port a.bas >/dev/full", "cannot write the output"},
  }));
  CHECK(folder.retrace(words) == 2);
  CHECK_CONTAINS(folder.err, cause);
}

TEST_CASE("run takes any file name, passes options on, and names the line of an error") {
  Folder folder;
  folder.write("it's \"$(x)\" a.bas", "PRINT TIME$\nHalve 0\nSUB Halve (n%)\n  PRINT 1 \\ n%\nEND SUB\n");
  CHECK(folder.retrace("run --clock 09:30:00 it*.bas --headless") == 1);
  CHECK(folder.out == "09:30:00\n");
  CHECK_CONTAINS(folder.err, "it's \"$(x)\" a.bas:4");
  CHECK_CONTAINS(folder.err, "Division by zero");
  CHECK(folder.retrace("run it*.bas --no-such-option") == 2);
  CHECK(folder.files_in("cache") == 1);
}

TEST_CASE("two runs at once share a cache, and a changed include is compiled anew") {
  Folder folder;
  folder.write("a.bas", "'$INCLUDE: 'b.bi'\n10 GOTO 10\n");
  folder.write("b.bi", "PRINT 1\n");
  const std::string command = "RETRACE_CACHE=cache retrace run a.bas --headless --seconds 1";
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
  REQUIRE(folder.retrace("run a.bas --headless") == 0);
  CHECK(folder.files_in("cache") == 201);
  CHECK(fs::exists(folder / "cache/program-0"));
  CHECK_FALSE(fs::exists(folder / "cache/program-249"));
  CHECK(folder.read("cache/notes.txt") == "kept");
}

#ifndef RETRACE_SANITIZED  // such a build uses only the compiler that made it
TEST_CASE("a missing, failing or slow compiler is explained") {
  Folder folder;
  folder.write("a.bas", "PRINT 1\n");
  CHECK(folder.run("RETRACE_CACHE=cache CXX= PATH=. '" RETRACE_BIN_DIR "/retrace' run a.bas") == 2);
  CHECK_CONTAINS(folder.err, "apt install g++");
  CHECK(folder.retrace("run a.bas", "CXX=no-such-compiler") == 2);
  CHECK_CONTAINS(folder.err, "no-such-compiler");

  folder.write("slow-compiler", "#!/bin/sh\nsleep 3\nexit 1\n");
  fs::permissions(folder / "slow-compiler", fs::perms::owner_all);
  CHECK(folder.retrace("run a.bas", "CXX=./slow-compiler") == 2);
  CHECK_CONTAINS(folder.err, "compiling a.bas");
  CHECK_CONTAINS(folder.err, "could not build a.bas");
  CHECK(folder.files_in("cache") == 0);
}
#endif
