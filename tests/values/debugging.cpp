// A port under gdb, and one that does not listen to Ctrl+C.
#include <csignal>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

// Compiles game.cpp against the build tree. A sanitized library needs a sanitized program.
bool builds_game(test::Shell& shell, const std::string& body) {
  shell.write("game.cpp", "#include <retrace/basic.hpp>\nusing namespace qb;\n" + body +
                              "\nint main(int argc, char** argv) { return run(argc, argv, game); }\n");
  return shell.run("T='" RETRACE_BIN_DIR R"(/..'; c++ -std=c++20 -g game.cpp -o game -I"$T/include" )"
                   R"(-L"$T/lib" -lretrace -Wl,-rpath,"$T/lib")") == 0;
}

#ifdef RETRACE_SANITIZED
constexpr bool is_sanitized = true;
#else
constexpr bool is_sanitized = false;
#endif

}  // namespace

TEST_CASE("gdb finds the printers by itself, shows values, and steps over the operators") {
  test::Shell shell;
  if (is_sanitized || shell.run("gdb -nx -batch -ex 'python 1'") != 0) {
    WARN("Skipped: needs gdb with Python, and a library without sanitizers");
    return;
  }
  REQUIRE(builds_game(shell, R"(struct Player { FixedString<4> name; Long score; };
    Integer i; Single x = .1_s; String s = "né\"", more = "longer than sixteen bytes";
    Array<Single> grid(1, {2, 3}); Array<Player> players({1, 1}); Array<String> later(DYNAMIC);
    void Move(Integer& n, Number by) {
      n = n + by;
    }
    void game() {
      players(1) = {"Ann", 70000};
      FOR(i, 1, 9)
        grid(1, 2) = i * 1.25_s;
      x = SIN(x) + LEN(LEFT(s, 1));
      Move(i, x * 0 + 2);
    })"));
  shell.write("commands",
              "break 12 if i == 3\nrun --headless\n"
              "print i\nprint x\nprint s\nprint more\nprint grid\nprint players\nprint later\n"
              "print $at(grid, 1, i - 1)\nprint x < i\n"
              "delete\ntbreak 13\ncontinue\nstep\nstep\nstep\n");
  shell.run("LC_ALL=C.UTF-8 gdb -nx -batch -iex \"add-auto-load-safe-path $(realpath '" RETRACE_BIN_DIR
            "/../lib')\" -x commands game");
  INFO(shell.err);
  CHECK_CONTAINS(shell.out, R"($1 = 3
$2 = 0.1
$3 = "né\""
$4 = "longer than sixteen bytes"
$5 = Array(0 TO 1, 2 TO 3) = {(0, 2) = 0, (0, 3) = 0, (1, 2) = 2.5, (1, 3) = 0}
$6 = Array(1 TO 1) = {(1) = {name = "Ann ", score = 70000}}
$7 = Array (not dimensioned)
$8 = 2.5
$9 = true
)");
  CHECK_CONTAINS(shell.out, "Move(i, x * 0 + 2);\nMove (n=10, by=2) at game.cpp:7\n");
  CHECK(shell.out.find(".hpp") == std::string::npos);
}

TEST_CASE("one signal ends a C++ loop that never touches the Machine") {
  if (is_sanitized) {
    WARN("Skipped: needs a library without sanitizers");
    return;
  }
  test::Shell shell;
  REQUIRE(builds_game(shell, R"(void game() {
      PRINT << "so far";
      MKDIR(ENVIRON("READY"));
      for (volatile bool spinning = true; spinning;) {}
    })"));
  shell.run(R"(end() {
      READY=$1 ./game --headless --env READY >$1.out & until [ -e $1 ]; do sleep .05; done
      kill -$1 $!; wait $!; echo $? >>$1.out
    }
    end INT & end TERM; wait)");
  CHECK(shell.read("INT.out") == "so far\n" + std::to_string(128 + SIGINT) + '\n');
  CHECK(shell.read("TERM.out") == "so far\n" + std::to_string(128 + SIGTERM) + '\n');
  CHECK_CONTAINS(shell.err, "Ended by force");
}
