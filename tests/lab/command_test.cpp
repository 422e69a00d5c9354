#include <algorithm>
#include <cmath>
#include <sstream>
#include <vector>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

using Catch::Matchers::StartsWith;

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

std::size_t count_of(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

// Without the heading.
std::vector<std::vector<double>> numbers_of(std::string csv) {
  std::ranges::replace(csv, ',', ' ');
  std::istringstream lines(csv.substr(csv.find('\n') + 1));
  std::vector<std::vector<double>> rows;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream cells(line);
    rows.emplace_back(std::istream_iterator<double>(cells), std::istream_iterator<double>());
  }
  return rows;
}

}  // namespace

TEST_CASE_METHOD(test::Shell, "ticks prints the histogram and the mean, and saves every step") {
  REQUIRE(run("retrace lab ticks --seconds 10 --cpu 386 --clock 20:00:00 --csv t.csv --plot t.svg") == 0);
  CHECK(has(out, "0.05468750"));
  CHECK(has(out, "a tick is 54.9254 ms"));
  CHECK_THAT(read("t.csv"), StartsWith("tick,hundredths,timer,step\n"));
  CHECK(numbers_of(read("t.csv")).size() == 182);
  CHECK(has(read("t.svg"), ">step, ms<"));
}

TEST_CASE_METHOD(test::Shell,
                 "jitter with one n saves a row a loop, whose last column is the weighted mean") {
  REQUIRE(run("retrace lab jitter --filter 3 --seconds 4 --pause 1 --clock 23:59:59 --csv j.csv") == 0);
  CHECK_THAT(read("j.csv"), StartsWith("frame,seconds,raw,filtered\n0,"));
  const auto rows = numbers_of(read("j.csv"));
  CHECK(static_cast<double>(rows.size()) == Approx(3 * 62).margin(8));
  double worst = 0, longest_loop = 0;
  for (std::size_t i = 2; i < rows.size(); ++i) {
    worst =
        std::max(worst, std::abs((3 * rows[i][2] + 2 * rows[i - 1][2] + rows[i - 2][2]) / 6 - rows[i][3]));
    longest_loop = std::max(longest_loop, rows[i][1] - rows[i - 1][1]);
  }
  CHECK(worst < 1e-7);
  CHECK(longest_loop == Approx(1.016).margin(.005));
}

TEST_CASE_METHOD(test::Shell, "jitter sweeps n beside the other clocks, the same way each time") {
  REQUIRE(run("retrace lab jitter --seconds 3") == 0);
  for (const char* row :
       {"raw TIMER", "filter, n = 4", "filter, n = 256 *", "fine clock", "fine + retrace"}) {
    CHECK(has(out, row));
  }
  const std::string first = out;
  run("retrace lab jitter --seconds 3");
  CHECK(out == first);
}

TEST_CASE_METHOD(test::Shell, "flicker ends on the count of damaged frames") {
  REQUIRE(run("retrace lab flicker --pages 4 --seconds 2") == 0);
  CHECK(out.ends_with("\ndamaged frames: 0 of 119\n"));

  REQUIRE(run("retrace lab flicker --pages 2 --seconds 2 --csv f.csv --plot f.svg") == 0);
  const auto damaged =
      std::ranges::count(numbers_of(read("f.csv")), 1, [](const auto& row) { return row[3]; });
  CHECK(damaged > 0);
  CHECK(out.ends_with("\ndamaged frames: " + std::to_string(damaged) + " of 119\n"));
  CHECK(count_of(read("f.svg"), "data:image/png;base64,iVBORw0KGgo") == 2);

  REQUIRE(run("retrace lab flicker --seconds 1 --csv all.csv") == 0);
  CHECK(count_of(read("all.csv"), "\n") == 1 + 4 * 4);
}

TEST_CASE_METHOD(test::Shell, "the report is one page that refers to no other file") {
  REQUIRE(run("retrace lab --report r.html --cpu 386 --seconds 3") == 0);
  const std::string page = read("r.html");
  CHECK(count_of(page, "<h2") == 5);
  CHECK(count_of(page, "<svg") == 9);
  CHECK(count_of(page, "src=\"data:image/gif;base64,R0lGODlh") == 5);
  CHECK(count_of(page, "src=") == 5);
  CHECK(count_of(page, "href=") == count_of(page, "href=\"#") + count_of(page, "href='data:"));
}

TEST_CASE_METHOD(test::Shell, "a bad request is named, and spoils no file") {
  const auto [arguments, complaint] = GENERATE(table<std::string, std::string>({
      {"", "ticks, jitter or flicker"},
      {"wobble", "wobble"},
      {"--report old ticks", "either"},
      {"ticks --csv old --cpu z80", "--cpu: 'z80'"},
      {"ticks --csv old --clock 25:00:00", "--clock"},
      {"ticks --csv old --seconds nan", "--seconds"},
      {"ticks --csv old --seconds .01", "more --seconds"},
      {"ticks --csv old --pages 2", "--pages"},
      {"ticks --csv old --plot ./old", "same file"},
      {"ticks --csv old --plot nowhere/t.svg", "nowhere/t.svg"},
      {"ticks --csv G.BAS", "--csv G.BAS: only a .csv file"},
      {"ticks --csv old --plot t.png", "--plot t.png: only a .svg file"},
      {"--report r.pdf", "--report r.pdf: only a .html file"},
      {"jitter --csv old --filter 0", "--filter"},
      {"jitter --csv old --filter 2.5", "--filter"},
      {"jitter --csv old --pause 3 --seconds 2", "--pause"},
      {"jitter --csv old --cpu 1", "more --seconds"},
      {"flicker --csv old --pages 8", "--pages"},
      {"--report nowhere/r.html", "nowhere/r.html"},
  }));
  CAPTURE(arguments);
  write("old", "precious");
  CHECK(run("retrace lab " + arguments) == 2);
  CHECK(has(err, complaint));
  CHECK(read("old") == "precious");
  CHECK(std::distance(std::filesystem::directory_iterator(path()), {}) == 1);
}
