// The planets workload: ROUNDS loops of the article's animation, then a checksum in RESULT.TXT.
#include <retrace/basic.hpp>
#include <retrace/lab/planets_scene.hpp>

#include "core/runtime.hpp"
#include "support/checksum.hpp"

namespace planets {
Long rounds, k;
Integer n;

void main() {
  rounds = VAL(ENVIRON("ROUNDS"));
  if (rounds == 0) rounds = 3;
  draw_backdrop();
  FOR(k, 1, rounds) {
    t = (k % 256) / 64;
    n = (n + 1) & 3;
    PCOPY(4, n);
    SCREEN(_, _, n, (n - 1) & 3);
    GOSUB(ZeichneBild);
    SCREEN(_, _, _, n);
  }
  OPEN("RESULT.TXT", FOR_OUTPUT, 9);
  PRINT(9) << "planets: picture " << test::screen_7_checksum(detail::machine(), n.value()).c_str();
  SYSTEM();
}
}  // namespace planets

int main(int argc, char** argv) { return qb::run(argc, argv, planets::main); }
