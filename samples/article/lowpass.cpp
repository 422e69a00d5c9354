// The low-pass filter as a direct sum: a mean of the last n readings of TIMER, the newest weighing most.
// Ported from Andreas Meile, "Programmierung butterweicher und flimmerfreier Animationen" (2000).
#include <retrace/basic.hpp>
using namespace qb;

namespace program {
Single t0, tGed, tGedAlt;
Integer n, i;
Array<Single> tRoh;

void main() {
  INPUT("Dämpfstärke (Anzahl Werte)", n);
  DIM(tRoh, {1, n});

  t0 = TIMER() + 10_s;

  while (INKEY() == "") {
    // Move every reading down by one
    FOR(i, 2, n) {
      tRoh(i - 1) = tRoh(i);
    }
    tRoh(n) = TIMER() - t0;
    // The weighted mean
    tGed = 0_s;
    FOR(i, 1, n) {
      tGed = tGed + CSNG(i) * tRoh(i);
    }
    tGed = tGed * 2_s / (CSNG(n) * CSNG(n + 1));
    PRINT.USING("Roh: ###.####### Gedämpft: ###.####### Differenz: ###.#####")
        << tRoh(n) << tGed << tGed - tGedAlt;
    tGedAlt = tGed;
  }
}
}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main, {.cpu = "p3"}); }
