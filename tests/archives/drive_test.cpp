#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

struct WithArchives : test::Shell {
  WithArchives() {
    run("cp '" RETRACE_SOURCE_DIR "'/tests/archives/*.zip '" RETRACE_SOURCE_DIR "'/tests/archives/*.img .");
  }
};

}  // namespace

TEST_CASE_METHOD(WithArchives,
                 "an archive never changes, and what a program saved is there at its next run") {
  const std::string before = read("names.zip");
  CHECK(run("retrace run names.zip --headless") == 0);
  CHECK_CONTAINS(out, " 1");
  CHECK(run("mv names.zip moved.zip && retrace run moved.zip in/count.bas --headless") == 0);
  CHECK_CONTAINS(out, " 2");
  CHECK(read("moved.zip") == before);
  CHECK(!exists(*this / "RUNS.DAT"));
}

TEST_CASE_METHOD(WithArchives, "archives are listed and mounted") {
  CHECK(run("retrace list dos-1.img") == 0);
  CHECK_CONTAINS(out, "RED.BAS");
  write("A.BAS",
        "OPEN \"SHRUNK.TXT\" FOR INPUT AS 1: OPEN \"A:RED.BAS\" FOR INPUT AS 2: PRINT LOF(1); LOF(2)");
  CHECK(run("retrace run A.BAS --headless --drive old-methods.zip --mount A:=dos-1.img") == 0);
  CHECK_CONTAINS(out, " 2937  656");
}

TEST_CASE_METHOD(WithArchives, "a damaged archive is refused, and leaves nothing") {
  write("cut.zip", read("names.zip").substr(0, 200));
  CHECK(run("retrace run cut.zip --headless") == 2);
  CHECK_CONTAINS(err, "cannot open cut.zip: it is cut short");
  CHECK(is_empty(state.path()));
}
