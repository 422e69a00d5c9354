// The interpreter's shortcuts start at a statement's second run, and never read an array.
#include <fmt/format.h>

#include "two_ways/both_ways.hpp"

namespace {

class EdgeProgram {
 public:
  explicit EdgeProgram(unsigned seed) : random_(seed) {}

  // With `subscript`, the same program has its operands in arrays.
  std::string text(const std::string& subscript) {
    std::string body;
    for (int i = 0; i < 60; ++i) {
      const std::string target = pick({"r!", "r!", "r%", "r&"}), value = expression(3, subscript);
      body += i % 4 == 0 ? fmt::format("r% = 0: IF {} < {} THEN r% = 1\nPRINT #1, r%\n", value,
                                       expression(2, subscript))
                         : fmt::format("{0} = {1}: PRINT #1, CDBL({0})\n", target, value);
    }
    return fmt::format(R"(DEFSNG A-Z: DIM v#(15): FOR i% = 0 TO 15: READ v#(i%): NEXT
DATA 0, 1, -1, .5, 2.5, .1, 3, 32767, -32768, 16777217, 2147483647, 1D-40, 3D38, -7.25, 1D-8, 181
OPEN "RESULT.TXT" FOR OUTPUT AS 1: ON ERROR GOTO Failed
FOR round% = 1 TO 150
a!{0} = v#(RND * 15): b!{0} = v#(RND * 15): c#{0} = v#(RND * 15): m%{0} = v#(RND * 8): n&{0} = v#(RND * 11)
{1}NEXT: PRINT TIMER: SYSTEM
Failed: PRINT #1, "error"; ERR: RESUME NEXT
)",
                       subscript, body);
  }

 private:
  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[random_() % choices.size()];
  }

  std::string expression(int depth, const std::string& subscript) {
    if (depth == 0 || random_() % 5 == 0)
      return random_() % 4 == 0 ? pick({"2", "3", ".1", "70000"})
                                : pick({"a!", "a!", "b!", "b!", "c#", "m%", "n&"}) + subscript;
    const std::string left = expression(depth - 1, subscript);
    if (random_() % 10 == 0) return fmt::format("({}{})", pick({"-", "NOT "}), left);
    const std::string sign =
        pick({"+", "+", "-", "-", "*", "*", "*", "/", "\\", "MOD", "AND", "XOR", "<=", "="});
    return fmt::format("({} {} {})", left, sign, expression(depth - 1, subscript));
  }

  std::mt19937 random_;
};

}  // namespace

TEST_CASE("a shortcut gives the general way's value or error, in the same time") {
  const unsigned seed = GENERATE(1, 2, 3);
  CAPTURE(seed);
  const auto outcome = test::run_both_ways(EdgeProgram(seed).text(""));
  REQUIRE(outcome.status == 0);
  test::Shell general;
  general.write("T.BAS", EdgeProgram(seed).text("(0)"));
  REQUIRE(general.run("retrace run T.BAS --headless") == 0);
  CHECK((general.read("RESULT.TXT") == outcome.result));
}
