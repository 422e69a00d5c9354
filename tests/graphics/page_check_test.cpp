#include "support/page_check.hpp"

#include <retrace/basic.hpp>

#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/test_pc.hpp"

TEST_CASE("a page with the wrong checksum is saved as the monitor would show it") {
  const test::ScratchFolder folder;
  test::Pc pc;
  qb::SCREEN(7, qb::_, 2, 2);
  const std::string blank = test::screen_7_checksum(pc.machine, 2);
  CHECK(test::page_mismatch(pc.machine, 2, blank, "page", folder.path()).empty());
  CHECK(std::filesystem::is_empty(folder.path()));

  qb::CIRCLE({100, 100}, 50, 13);
  CHECK(test::page_mismatch(pc.machine, 2, blank, "page", folder.path())
            .ends_with((folder / "page.png").string()));
  CHECK(folder.read("page.png") == retrace::encode_png(retrace::Image(pc.frame())));
}

TEST_CASE("a suite's wrong picture is saved as the monitor showed it") {
  test::Shell shell;
  shell.write("two.bas", R"(OPEN "RESULT.TXT" FOR OUTPUT AS #9: SCREEN 9
Snap "first", 9
CIRCLE (300, 200), 150, 12: Snap "second", 9
)");
  shell.write("two.expected", "first: picture 0\nsecond: picture 0\n");
  REQUIRE(shell.run("sed -n '/^SUB Snap/,/^END SUB/p' '" RETRACE_SOURCE_DIR
                    "/tests/suites/circle.bas' >>two.bas") == 0);
  const std::string cached = "export RETRACE_CACHE=$PWD/cache; ";
  REQUIRE(shell.run(cached + "retrace run two.bas --headless --screenshot shown.png") == 0);
  CHECK(shell.run(cached +
                  "cmake -DRETRACE=retrace -DSUITE=$PWD/two.bas -DFOLDER=$PWD/run -P '" RETRACE_SOURCE_DIR
                  "/tests/suites/check.cmake'") != 0);
  CHECK(shell.err.find("run/wrong-2.png") != std::string::npos);
  CHECK(shell.read("run/wrong-2.png") == shell.read("shown.png"));
  CHECK(shell.read("run/wrong-1.png") != shell.read("shown.png"));
}
