#include <cmath>
#include <numbers>
#include <random>
#include <retrace/basic.hpp>

#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/test_pc.hpp"

using namespace qb;
using test::error_of;

namespace {

const Single made_before_any_run = 22_s / 7;

Type type_of(Number number) { return number.type(); }

// Operands that invite trouble: few bits, so that sums fall on halves, and sizes that cancel or underflow.
float awkward_single(std::mt19937& random) {
  const int bits = 1 + static_cast<int>(random() % 24);
  const int spread = random() % 8 == 0 ? 100 : 3;
  const int exponent = static_cast<int>(random() % (2 * spread)) - spread - bits;
  const auto mantissa = static_cast<float>(random() % (1U << bits) + 1);
  return std::ldexp(random() % 2 == 0 ? mantissa : -mantissa, exponent);
}

// Whether storing, rounding and comparing a result agree with doing so on its 80 bits.
bool follows_wide(const RealResult& result, Wide wide, float other) {
  if (result.value != wide) return false;
  if (detail::wide_abs(wide) < 1e38 && Single(result).value() != static_cast<float>(wide)) return false;
  if (detail::wide_abs(wide) < 2e9 && Long(result).value() != detail::round_to_even(wide)) return false;
  const auto nearest = static_cast<double>(wide);
  return (result < other).value() == -(wide < other) && (result == nearest).value() == -(wide == nearest);
}

}  // namespace

TEST_CASE("a constant is worked out before a run starts") { CHECK(made_before_any_run.value() == 22.F / 7); }

TEST_CASE("a plain int is an INTEGER or a LONG by its size") {
  const test::Pc pc;
  const Integer top = 32767;
  CHECK(error_of([&] { top + 1; }) == error::overflow);
  CHECK((top + 40000).value == 72767);
  CHECK((top + 1_l).value == 32768);
  CHECK(type_of(top / 3) == Type::Single);
  CHECK(type_of(top / 40000) == Type::Double);
  CHECK(type_of(top * .5F) == Type::Single);
  CHECK(type_of(top * .5) == Type::Double);
  CHECK(type_of(1.5_s & 1) == Type::Long);
  CHECK(error_of([] { Number(std::int64_t{1} << 31); }) == error::overflow);
  CHECK(error_of([] { Number(1U << 31); }) == error::overflow);
}

TEST_CASE("a store rounds a half to even, and a failed one changes nothing") {
  const test::Pc pc;
  Integer n = 2.5;
  CHECK(n.value() == 2);
  n = -3.5;
  CHECK(error_of([&] { n = 32767.5; }) == error::overflow);
  CHECK(n.value() == -4);
  CHECK(error_of([] { Single(1e30_s * 1e30_s); }) == error::overflow);
  CHECK(Single(1e30_s * 1e30_s / 1e30_s).value() == 1e30F);
}

TEST_CASE("the lowest whole numbers divide by -1 as in QBasic") {
  const test::Pc pc;
  CHECK(error_of([] { IDIV(Integer(-32768), -1); }) == error::division_by_zero);
  CHECK(IDIV(Long(INT32_MIN), -1).value == INT32_MIN);
  CHECK((Long(INT32_MIN) % -1).value == 0);
}

TEST_CASE("the quick estimate never changes a result") {
  const test::Pc pc;
  std::mt19937 random(1);
  int wrong = 0;
  for (int round = 0; round < 30'000; ++round) {
    const Single a = awkward_single(random), b = awkward_single(random), c = awkward_single(random);
    const Wide x = a.value(), y = b.value(), z = c.value();
    for (const auto& [result, wide] :
         {std::pair{a + b, x + y},
          {a / b, x / y},
          {a + b + c, x + y + z},
          {a * a - b * b + c, x * x - y * y + z},
          {a * b + c, x * y + z},
          {a * a + b * b, x * x + y * y},
          {a * b * c, x * y * z},
          {a / b * b - a, x / y * y - x},
          {a / 3 * 3 + .5_s, x / 3 * 3 + .5},
          {ABS(a * .1 - c) / (b * b), detail::wide_abs(x * .1 - z) / (y * y)},
          {a * 1e-200 * 1e-200 * 1e300 * 1e100, x * 1e-200 * 1e-200 * 1e300 * 1e100}}) {
      wrong += follows_wide(result, wide, c.value()) ? 0 : 1;
    }
  }
  CHECK(wrong == 0);

  // The nearest double to this is halfway between two SINGLEs, and the x87's answer is just above that.
  const Single near_one = 1 + 0x1p-12F, tiny = 0x1p-60F;
  CHECK(Single(near_one * near_one + tiny).value() == 1 + 0x1p-11F + 0x1p-23F);
}

TEST_CASE("SIN and COS are good to the last bits of a Wide") {
  const test::Pc pc;
  std::mt19937 random(2);
  Wide worst = 0;
  for (int round = 0; round < 20'000; ++round) {
    const long double angle = std::uniform_real_distribution(-3.2, 3.2)(random);
    worst = std::max({worst, detail::wide_abs(SIN(angle).value - std::sin(angle)),
                      detail::wide_abs(COS(angle).value - std::cos(angle))});
  }
  CHECK(static_cast<double>(worst) <= std::max<long double>(0x1p-62, LDBL_EPSILON));
  CHECK(STR(SIN(2147483648.0)) == "-.9713101758010944");
  CHECK(STR(SIN(std::numbers::pi)) == " 1.22514845490862D-16");
  CHECK(error_of([] { SIN(4294967296.0); }) == error::illegal_function_call);
}

TEST_CASE("FOR nests on one line, and can be left or written flat") {
  const test::Pc pc;
  Integer i, j;
  int rounds = 0;
  FOR(i, 1, 3)
    FOR(j, 10, 1, -4) ++rounds;
  CHECK((rounds == 9 && i.value() == 4 && j.value() == -2));
  FOR(i, 1, 9) {
    if (i == 5) break;
  }
  CHECK(i.value() == 5);
  ForLoop<Integer> loop;
  CHECK(loop.start(i, 32766, 32767));
  CHECK(loop.next(i));
  CHECK(error_of([&] { loop.next(i); }) == error::overflow);
  Single x;
  CHECK_FALSE(ForLoop(x, .7, .7_s).running());  // the start is compared before it is rounded
}

TEST_CASE("statements take the time that they take in DOSBox") {
  test::Pc pc;
  Integer i = 7, k;
  Single a = 12.345, b = 1.7183, c;
  Array<Single> v(10);
  String s = "Hello World", t;
  const auto cycles = [&](auto statement) {
    const retrace::Time start = pc.machine.now();
    statement();
    return std::chrono::duration<double, std::milli>(pc.machine.now() - start).count() * 20000;
  };
  const auto recorded = [](double count) { return Approx(count).epsilon(0.1); };
  CHECK(cycles([&] { k = i + 3; }) == recorded(98));
  CHECK(cycles([&] { k = a < b; }) == recorded(641));
  CHECK(cycles([&] { k = a; }) == recorded(386));
  CHECK(cycles([&] { c = a * 2; }) == recorded(743));
  CHECK(cycles([&] { c = v(i); }) == recorded(307));
  CHECK(cycles([&] { c = SIN(a); }) == recorded(7312));
  CHECK(cycles([&] { c = RND(); }) == recorded(914));
  CHECK(cycles([&] { t = MID(s, 3, 1); }) == recorded(339));
  CHECK(cycles([&] {
          FOR(k, 1, 100) {
          };
        }) == recorded(8306));
  CHECK(cycles([&] {
          FOR(c, 1, 100) {
          };
        }) == recorded(83736));
}

TEST_CASE("an error has QBasic's text") {
  CHECK(std::string(Error(9).what()) == "Subscript out of range");
  CHECK(std::string(Error(200).what()) == "Unprintable error");
}
