// Virtual speed against QBasic's. NAME.tsv holds the rounds a second that QBasic 1.1 made of NAME.bas
// under DOSBox 0.74, in a column for each number of cycles.
#include <fmt/format.h>

#include <fstream>
#include <map>
#include <sstream>

#include "support/catch.hpp"
#include "support/shell.hpp"

TEST_CASE("programs run within a factor 1.3 of QBasic's speed") {
  const std::string path =
      RETRACE_SOURCE_DIR "/tests/pace/" + GENERATE(as<std::string>{}, "statements", "animations");
  std::ifstream recording(path + ".tsv");
  std::string workload;
  std::array<int, 3> cycles{};
  recording >> workload >> cycles[0] >> cycles[1] >> cycles[2];

  test::Shell shell;
  std::map<int, std::map<std::string, double>> rates;
  for (const int speed : cycles) {
    REQUIRE(shell.run(fmt::format("RETRACE_CACHE=$PWD/cache retrace run '{}.bas' --headless --cpu {}", path,
                                  speed)) == 0);
    std::istringstream report(shell.read("RESULT.TXT"));
    while (report >> workload) report >> rates[speed][workload];
  }

  int compared = 0;
  while (recording >> workload) {
    for (const int speed : cycles) {
      double expected = 0;
      recording >> expected;
      const double ratio = rates[speed][workload + ":"] / expected;
      CAPTURE(workload, speed);
      CHECK(ratio > 1 / 1.3);
      CHECK(ratio < 1.3);
      ++compared;
    }
  }
  CHECK(compared >= 12);
}
