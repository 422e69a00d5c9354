// The interpreter's shortcuts against a port, which has none, on random arithmetic with awkward values.
#include <fmt/format.h>

#include "two_ways/both_ways.hpp"

namespace {

class EdgeProgram {
 public:
  explicit EdgeProgram(unsigned seed) : random_(seed) {}

  std::string text() {
    std::string body;
    for (int i = 0; i < 80; ++i) {
      const std::string target = pick({"r!", "r!", "r%", "r&", "given!", "row!(2)", "spot.y"});
      const std::string value = expression(3), other = expression(2);
      body += i % 4 == 0 ? fmt::format("r% = 0: IF {} < {} THEN r% = 1\nPRINT #1, r%\n", value, other)
                         : fmt::format("{0} = {1}: PRINT #1, CDBL({0})\n", target, value);
    }
    return fmt::format(R"(TYPE Place: x AS SINGLE: y AS INTEGER: END TYPE
DIM SHARED v#(15), a!, m%, spot AS Place, table%(1 TO 3, -1 TO 3), row!(3)
FOR i% = 0 TO 15: READ v#(i%): NEXT
DATA 0, 1, -1, .5, 2.5, .1, 3, 32767, -32768, 16777217, 2147483647, 1D-40, 3D38, -7.25, 1D-8, 181
OPEN "RESULT.TXT" FOR OUTPUT AS 1: ON ERROR GOTO Failed
FOR round% = 1 TO 150
  Try CSNG(v#(RND * 15)), row!()
  OUT &H43, 0: PRINT #1, TIMER; INP(&H40); INP(&H40) ' the PIT shows a few cycles more or less
NEXT
SYSTEM
Failed: PRINT #1, "error"; ERR: RESUME NEXT
SUB Try (given!, passed!())
a! = v#(RND * 15): b! = v#(RND * 15): c# = v#(RND * 15): m% = v#(RND * 8): n& = v#(RND * 11): k% = RND * 3
spot.x = v#(RND * 15): row!(k%) = v#(RND * 15): table%(2, k%) = v#(RND * 8)
{}END SUB
)",
                       body);
  }

 private:
  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[random_() % choices.size()];
  }

  std::string operand() {
    switch (random_() % 8) {
      case 0: return pick({"2", "3", ".1", "&HFFFF", "-4", "70000"});
      case 1: return pick({"given!", "spot.x", "spot.y", "n&", "n&", "c#"});
      case 2: return pick({"row!(k%)", "passed!(k% / 2)", "row!(m%)", "table%(2, k%)", "table%(k%, k% - 1)"});
      default: return pick({"a!", "a!", "b!", "b!", "m%", "k%"});
    }
  }

  std::string expression(int depth) {
    if (depth == 0 || random_() % 5 == 0) return operand();
    const std::string left = expression(depth - 1);
    if (random_() % 10 == 0) return fmt::format("({}{})", pick({"-", "NOT "}), left);
    const std::string sign = pick(
        {"+", "+", "+", "-", "-", "-", "*", "*", "*", "*", "/", "\\", "MOD", "AND", "OR", "XOR", "<=", "="});
    return fmt::format("({} {} {})", left, sign, expression(depth - 1));
  }

  std::mt19937 random_;
};

}  // namespace

TEST_CASE("a shortcut gives the general way's value or error, in the same time") {
  const unsigned seed = GENERATE(1, 2, 3);
  CAPTURE(seed);
  CHECK(test::run_both_ways(EdgeProgram(seed).text(), "--cpu 486").status == 0);
}
