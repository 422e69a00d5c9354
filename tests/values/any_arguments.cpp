#include <algorithm>
#include <functional>
#include <random>
#include <retrace/basic.hpp>

#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/test_pc.hpp"

using namespace qb;

namespace {

class Arguments {
 public:
  Number number() {
    constexpr double edges[] = {-2147483649., -65536,     -32769, -32768, -1,  -.5,   0,
                                1e-320,       .5,         1,      255,    256, 32767, 32767.5,
                                65535,        2147483647, 3.5e38, 1e308};
    switch (below(4)) {
      case 0: return edges[below(std::size(edges))];
      case 1: return CVS(MKL(static_cast<std::int32_t>(random_())));
      default: return static_cast<int>(below(12)) - 1;
    }
  }

  String text() {
    constexpr std::string_view letters("019.-+eD&H%!\", =\0\xFF\x03\x7F", 20);
    String made = String::filled(below(20), 0);
    std::generate_n(made.data(), made.size(), [&] { return letters[below(letters.size())]; });
    return made;
  }

  std::size_t below(std::size_t limit) { return random_() % limit; }

 private:
  std::mt19937 random_{3};
};

}  // namespace

TEST_CASE("any arguments work or raise a BASIC error, and touch nothing else") {
  const test::Pc pc;
  Arguments any;
  const auto n = [&] { return any.number(); };
  const auto s = [&] { return any.text(); };
  Array<Integer> bystander(100), numbers(DYNAMIC);
  Array<String> strings(DYNAMIC);
  String text;
  Single x;
  Long whole;
  const std::function<void()> actions[] = {
      [&] { x = POW(n(), n()) * n() / n() - TAN(n()); },
      [&] { x = SQR(n()) + LOG(n()) + EXP(n()) + ATN(n()) + FIX(n()); },
      [&] { whole = IDIV(n(), n()) * (n() % n()) - ~n(); },
      [&] { x = RND(n()), RANDOMIZE(n()); },
      [&] { text = STR(n()) + HEX(n()) + OCT(n()); },
      [&] { text = STR(VAL(s())) + STR(CVD(s())); },
      [&] { text = MKSMBF(n()) + MKDMBF(n()) + MKS(n()) + STR(CVDMBF(s())); },
      [&] { text = MID(s(), n(), n()) + RIGHT(s(), n()); },
      [&] { text = STRING(n(), s()), whole = INSTR(n(), text, s()); },
      [&] { SET_MID(text, n(), n(), s()), RSET(text, s()); },
      [&] {
        REDIM(numbers, {n(), n()}, n()), numbers(n(), n()) = n();
      },
      [&] { REDIM(strings, n()), strings(n()) = s(); },
      [&] { DEF_SEG(VARSEG(numbers(n(), n()))), POKE(n(), n()); },
      [&] { DEF_SEG(), POKE(SADD(strings(n())) + n(), PEEK(VARPTR(strings(n())) + n())); },
      [&] { DEF_SEG(), POKE(SADD(text) + n(), n()); },
      [&] { detail::forget_data(), DATA(s()), READ(x); },
      [&] { RESTORE(), READ(text); },
      [&] { SET_ENVIRON(s()), text = ENVIRON(s()) + ENVIRON(n()); },
  };
  for (const auto& action : actions) {
    int worked = 0;
    for (int round = 0; round < 1000; ++round) {
      test::error_of(actions[any.below(std::size(actions))]);
      worked += test::error_of(action) == 0 ? 1 : 0;
    }
    CAPTURE(&action - actions);
    CHECK(worked > 0);
  }
  const ArrayRef untouched(bystander);
  CHECK(std::count(untouched.data(), untouched.data() + untouched.size(), 0) == 202);
}
