// What <retrace/std.hpp> adds.
#include <fmt/ranges.h>

#include <retrace/std.hpp>
#include <sstream>

#include "support/catch.hpp"

using namespace qb;

TEST_CASE("fmt prints values as plain C++ ones") {
  const Integer i = 7;
  const Single x = .1_s;
  CHECK(fmt::format("{} {} {} {} {}", i, x, .1_d, i * 2, x * 1) == "7 0.1 0.1 14 0.1");
  CHECK(fmt::format("{:03} {:x} {:.2f} {}", i, 255_l, x / 3, 1_d / 3) == "007 ff 0.03 0.3333333333333333");
  CHECK(fmt::format("{:>3}|{}|", String("é"), FixedString<2>("a")) == "  é|a |");
  Array<Integer> a(2);
  a(1) = 5;
  CHECK(fmt::format("{}", fmt::join(a, ",")) == "0,5,0");
}

TEST_CASE("to_string takes a real number, and getline a String") {
  CHECK(std::to_string(2.5_s) == "2.500000");
  std::istringstream in("ein Bär\nrest");
  String line;
  CHECK(std::getline(in, line));
  CHECK(line == "ein Bär");
}
