// What a C++ programmer tries on a port, with <retrace/basic.hpp> alone.
#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <map>
#include <numeric>
#include <retrace/basic.hpp>
#include <set>
#include <sstream>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/test_pc.hpp"

using namespace qb;

namespace {

template <class... T>
std::string streamed(const T&... values) {
  std::ostringstream out;
  (out << ... << values);
  return out.str();
}

template <class Action>
retrace::Time time_of(Action action) {
  const test::Pc pc;
  const auto start = pc.machine.now();
  action();
  FOREVER();  // pays what is pending
  return pc.machine.now() - start;
}

}  // namespace

TEST_CASE("a number initialises a C++ number, rounded as in an assignment") {
  const Integer i = 7;
  const Single half = 2.5, more = 3.5;
  const int a = i, b = i * 2 + 1, c = half, d = more, e = -half * 3;
  CHECK(std::array{a, b, c, d, e} == std::array{7, 15, 2, 4, -8});
  const double whole = i, third = 1_s / 3, real = half;
  CHECK(std::array{whole, third, real} == std::array{7.0, 1.0 / 3, 2.5});
  const float single = .1_d;
  const long double wide = half;
  const long long_one = more;
  const short short_one = i;
  CHECK((single == .1f && wide == 2.5 && long_one == 4 && short_one == 7));
  CHECK(static_cast<int>(more) == 4);
  CHECK(static_cast<std::size_t>(half + 1) == 4);
  CHECK(static_cast<double>(half * i) == 17.5);
  CHECK(int(INT(more)) == 3);
  constexpr int at_compile_time = 3.5_s;
  CHECK(at_compile_time == 4);
}

TEST_CASE("what does not fit the C++ number is an Overflow") {
  CHECK(test::error_of([] { return static_cast<int>(3e9_d); }) == 6);
  CHECK(test::error_of([] { return static_cast<float>(1e300_d); }) == 6);
  CHECK(test::error_of([] { return static_cast<int>(30000_i + 30000); }) == 6);
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
TEST_CASE("any number but 0 makes a bool true") {
  const Single slow = .3_s, huge = 1e30_s, still;
  const bool a = slow, b = huge, c = still, d = slow * 1, e = slow < 1, f = String("a") == "b";
  CHECK(std::array{a, b, c, d, e, f} == std::array{true, true, false, true, true, false});
}
#pragma GCC diagnostic pop

TEST_CASE("a number is a subscript, and a switch takes it") {
  const std::vector<int> vector{10, 11, 12, 13};
  const int table[] = {20, 21, 22, 23};
  const Integer i = 1;
  const Single x = 1.6_s;
  CHECK(std::array{vector[i], vector.at(i + 2), vector[x], table[i], table[x], table[x + 1]} ==
        std::array{11, 13, 12, 21, 22, 23});
  CHECK(std::vector<int>(i + 2).size() == 3);
  const auto chosen = [](const auto& n) {
    switch (n) {
      case 1: return 'a';
      case 2: return 'b';
      default: return '-';
    }
  };
  CHECK(std::string{chosen(i), chosen(i + 1), chosen(5_l), chosen(x), chosen(INT(x))} == "ab-ba");
}

TEST_CASE("<cmath> and <algorithm> take numbers") {
  const Integer dx = -3, dy = 4;
  const Single x = -2.25;
  CHECK(std::sqrt(dx * dx + dy * dy) == 5);
  CHECK(std::hypot(dx, dy) == 5);
  CHECK(std::sin(x) == std::sin(-2.25));
  CHECK(std::atan2(dy, 1.0) == std::atan2(4.0, 1.0));
  CHECK(std::pow(x, 2) == 5.0625);
  CHECK(std::fmod(x, 2) == -.25);
  CHECK(std::floor(x) == -3);
  CHECK(std::lround(x * 2) == -5);
  CHECK(std::abs(x) == 2.25);
  CHECK(std::abs(dx) == 3);
  CHECK(cos(x) == std::cos(-2.25));
  CHECK(std::max<int>(dx, 0) == 0);
  CHECK(std::min<double>(x, dx + 1) == -2.25);
  CHECK(std::clamp<int>(dy * 200, 0, 639) == 639);
  CHECK(std::max(dx, dy).value() == 4);
  CHECK((1 << dy) == 16);
}

TEST_CASE("++ and its kin are the BASIC assignment, with its time and its Overflow") {
  Integer i = 5;
  Single x = .5;
  const int before = i++, after = ++i;
  --x;
  CHECK(std::array{before, after} == std::array{5, 7});
  CHECK(x--.value() == -.5f);
  i %= 4, i |= 8, i &= 10, i ^= 1;
  CHECK(i.value() == 11);
  CHECK(time_of([&] { ++i, x--; }) == time_of([&] { i = i + 1, x = x - 1; }));
  CHECK(time_of([&] { ++i; }) > time_of([] {}));
  CHECK(time_of([&] { return static_cast<int>(x) + static_cast<double>(i); }) == time_of([] {}));
  i = 32767;
  CHECK(test::error_of([&] { i++; }) == 6);
}

TEST_CASE("a C++ variable adds up BASIC's numbers") {
  int total = 30000;
  double sum = 0;
  total += 30000_i;
  total += 1.5_s;
  sum += .25_s;
  sum *= 3_i;
  sum /= 1_s / 2;
  CHECK(total == 60002);
  CHECK(sum == 1.5);
}

TEST_CASE("an enumerator is a number to variables and statements") {
  enum Colour { green = 2, red = 4 };
  const test::Pc pc;
  Integer colour = green;
  colour = red;
  SCREEN(9);
  PSET({1, 1}, red);
  CHECK(POINT(1, 1) == colour);
  CHECK(colour == red);
  Array<Long> counts(15);
  CHECK(&counts(red) == &counts(4));
  STATIC_REQUIRE(std::is_same_v<decltype(green | red), int>);
}

TEST_CASE("standard strings are UTF-8, and a String is code page 437") {
  const std::string owned = "café ░";
  const std::string_view viewed = owned;
  String s = owned;
  CHECK(std::string(s.begin(), s.end()) == "caf\x82 \xB0");
  CHECK(String(viewed.substr(0, 5)) == "café");
  CHECK((s == owned && owned == s && viewed == s));
  CHECK(LEN(owned) == 6);

  std::string back = s;
  CHECK(back == owned);
  back = LEFT(s, 4);
  back += UCASE("!a");
  CHECK(back == "café!A");
  CHECK(std::string(s + owned) == owned + owned);
  CHECK(std::stoi(STR(42)) == 42);

  const std::string_view view = s, again = s;
  CHECK((view == viewed && view.data() == again.data()));
  s = std::string("ñ");
  CHECK(std::string(s.c_str()) == "ñ");

  const FixedString<5> fixed = owned;
  const std::string from_fixed = fixed;
  CHECK(from_fixed == "café ");
}

TEST_CASE("a String takes a char, and gives them") {
  String s = 'a';
  s += 'b';
  s = s + '\xDB';
  s[0] = 'A';
  CHECK(s == "Ab█");
  CHECK((LEFT(s, 1) == 'A' && s[1] == 'b' && INSTR(s, 'b') == 2 && s.length() == 3));
  CHECK(std::ranges::count(s, 'b') == 1);
  CHECK(test::error_of([&] { return s[3]; }) == 9);
}

TEST_CASE("values are keys and elements of standard containers") {
  std::map<String, Integer> wins;
  ++wins["Ann"], ++wins[String("Bo")], ++wins[std::string("Ann")];
  std::string listed;
  for (const auto& [name, count] : wins) listed += streamed(name, count);
  CHECK(listed == "Ann2Bo1");
  std::unordered_map<String, int> ages{{"Ann", 3}};
  CHECK((ages.at(MID("xAnn", 2)) == 3 && !ages.contains("ann")));
  CHECK(std::unordered_set<Integer>{1, 2, 1}.size() == 2);
  CHECK(std::set<std::pair<Single, Integer>>{{.1, 1}, {.2, 1}, {.1, 1}}.size() == 2);

  std::vector<String> names{"b", "c"};
  names.emplace_back("a");
  std::ranges::sort(names);
  CHECK(streamed(names[0], names[1], names[2]) == "abc");
  std::vector<int> heights;
  heights.push_back(2.6_s * 2);
  CHECK(heights == std::vector{5});
}

TEST_CASE("PRINT and the other statements take standard strings") {
  test::Pc pc;
  const std::string name = "Zoë";
  PRINT << name << ' ' << std::string_view("wins") << name.size();
  PRINT.USING(std::string("& ##")) << name << 7;
  WRITE << name;
  CHECK(pc.transcript == "Zo\x89 wins 4 \nZo\x89  7\n\"Zo\x89\"\n");
}

TEST_CASE("streams print and read values as plain C++ ones") {
  Integer i = -3;
  Single x = .1_s;
  String s = "é";
  CHECK(streamed(i, ' ', x, ' ', i * 2, ' ', x / 3, ' ', 70000_l, ' ', s, FixedString<2>("a")) ==
        "-3 0.1 -6 0.0333333 70000 éa ");
  CHECK(streamed(std::setw(4), i, std::setw(3), String("a"), std::fixed, std::setprecision(2), x) ==
        "  -3  a0.10");
  CHECK(streamed(CHR(0) + "H") == std::string("\0H", 2));
  CHECK(std::to_string(i + 1) == "-2");
  std::istringstream in("12 2.5 ñu 40000");
  in >> i >> x >> s;
  CHECK(streamed(i, x, s) == "122.5ñu");
  CHECK(!(in >> i));
  CHECK(i == 12);
}

TEST_CASE("an Array is a range") {
  Array<Integer> a({1, 4});
  std::iota(a.begin(), a.end(), 1);
  for (Integer& each : a) each = 10 - each;
  CHECK(streamed(a(1), a(4), a.size()) == "964");
  std::sort(a.begin(), a.end());
  CHECK(streamed(a(1), a(4)) == "69");
  std::ranges::sort(a, std::greater());
  const Array<Integer>& read_only = a;
  CHECK(streamed(read_only(1), *std::ranges::min_element(read_only)) == "96");
  CHECK(std::accumulate(read_only.begin(), read_only.end(), 0) == 30);
  CHECK(std::ranges::count_if(a, [](Integer n) { return n > 7; }) == 2);
  CHECK(std::ranges::find(a, 8) - a.begin() == 1);
  CHECK(std::vector<int>(a.begin(), a.end()) == std::vector{9, 8, 7, 6});

  Array<Single> grid(1, 2);
  grid(1, 0) = .2_s;
  CHECK((grid.size() == 6 && grid.begin()[1] == .2_s));
  CHECK(std::ranges::max_element(grid) == &grid(1, 0));

  struct Building {
    Integer x, height;
  };
  Array<Building> city(DYNAMIC);
  CHECK(city.empty());
  DIM(city, 1);
  city(0) = {1, 50}, city(1) = {2, 20};
  std::ranges::sort(city, {}, &Building::height);
  CHECK(city(0).x == 2);

  Array<String> names(1);
  std::ranges::fill(names, "x");
  CHECK(names(1) == "x");
}
